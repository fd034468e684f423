import { Injectable } from '@nestjs/common';
import type { ProjectConfig } from '../configuration/project-config.js';
import { CONNECTIONS } from '../integrations/connection.resource.js';
import { Connections } from '../integrations/connections.js';
import type { Credentials } from '../integrations/kit/connector.js';
import type { OrderSummary, Store, StoreOrder } from '../integrations/kit/store.js';
import type { VendorApi } from '../integrations/kit/vendor-api.js';
import { callVendor, type Called } from '../integrations/vendor-call.js';
import type { Customer } from '../customers/customer.js';
import { SourceUnavailable, verifiedEmail, type OrderSource, type SourcedOrder } from './order-source.js';

/** The orders in the project's connected stores, read afresh each time. A store knows its buyers by email. */
@Injectable()
export class StoreOrders implements OrderSource {
  constructor(private readonly connections: Connections) {}

  async find(
    project: ProjectConfig,
    number: string,
    email: string | undefined,
  ): Promise<SourcedOrder | undefined> {
    if (!email) return undefined;
    const answers = await this.askEach(project, (store, api) => store.order(api, { email }, number));
    const found = answers.find((answer) => answer.kind === 'succeeded');
    if (found) return inFull(found.value, email);
    if (answers.some((answer) => answer.kind !== 'succeeded' && answer.code !== 'not_found'))
      throw new SourceUnavailable();
    return undefined;
  }

  async recent(project: ProjectConfig, customer: Customer): Promise<SourcedOrder[]> {
    const email = verifiedEmail(customer);
    if (!email) return [];
    const answers = await this.askEach(project, (store, api) => store.recentOrders(api, { email }));
    return answers.flatMap((answer) => {
      if (answer.kind !== 'succeeded') throw new SourceUnavailable();
      return answer.value.map((order) => inBrief(order, email));
    });
  }

  private askEach<Value>(
    project: ProjectConfig,
    ask: (store: Store<Credentials>, api: VendorApi) => Promise<Value>,
  ): Promise<Called<Value>[]> {
    const calls = [...project.all(CONNECTIONS).keys()].flatMap((slug) => {
      const link = this.connections.require(project, slug);
      const { store } = link.connector;
      return store ? [callVendor(link, 'read', (api) => ask(store, api))] : [];
    });
    return Promise.all(calls);
  }
}

function inBrief({ number, status, placed_at, total }: OrderSummary, email: string): SourcedOrder {
  return {
    number,
    status,
    placed_at,
    total: total.amount,
    currency: total.currency,
    customer: { email },
    items: [],
    listedAt: new Date(placed_at),
  };
}

function inFull(order: StoreOrder, email: string): SourcedOrder {
  const { parcels, ...shipping } = order.shipping;
  return {
    ...inBrief(order, email),
    items: order.items.map(({ name, sku, quantity }) => ({ name, sku, quantity })),
    shipping: { ...shipping, ...parcels[0] },
    otherParcels: parcels.length > 1 ? parcels.slice(1) : undefined,
  };
}
