import { Injectable } from '@nestjs/common';
import type { ProjectConfig } from '../configuration/project-config.js';
import type { Customer } from '../customers/customer.js';
import type { ToolContext } from '../executions/tool.js';
import { orderKey } from '../integrations/kit/order-number.js';
import { claimAttempt } from '../limits/attempts.js';
import { Database } from '../platform/database/database.js';
import { belongsTo, verifiedEmail, type OrderSource, type SourcedOrder } from './order-source.js';
import type { Order } from './order.schema.js';

const GUEST_TRIES = { perHour: 5, perDay: 10 };

export type GuestCheck =
  { kind: 'matched'; shippingStatus: string | null } | { kind: 'no_match' } | { kind: 'too_many_tries' };

/** Reads orders from every source, and is the one place that decides who may see them. */
@Injectable()
export class OrderLookup {
  private readonly sources: OrderSource[] = [];

  constructor(private readonly db: Database) {}

  addSource(source: OrderSource): void {
    this.sources.push(source);
  }

  /** Undefined for a missing order and for someone else's alike. */
  async own(project: ProjectConfig, customer: Customer, number: string): Promise<SourcedOrder | undefined> {
    return this.first(project, number, verifiedEmail(customer), (order) =>
      belongsTo(project, order, customer),
    );
  }

  async recent(project: ProjectConfig, customer: Customer, limit: number): Promise<Order[]> {
    const orders = await Promise.all(this.sources.map((source) => source.recent(project, customer, limit)));
    const own = orders.flat().filter((order) => belongsTo(project, order, customer));
    // An order that was pushed may be in a store as well.
    const distinct = own.filter(
      (order) => order === own.find(({ number }) => orderKey(number) === orderKey(order.number)),
    );
    return distinct.sort((a, b) => b.listedAt.getTime() - a.listedAt.getTime()).slice(0, limit);
  }

  /** A try is counted before anything is looked up, so running out says nothing about the order. */
  async asGuest(
    project: ProjectConfig,
    conversation: ToolContext['conversation'],
    { number, email }: { number: string; email: string },
  ): Promise<GuestCheck> {
    const address = email.toLowerCase();
    const sharedByGuests = [
      { of: ['guest order', orderKey(number)], ...GUEST_TRIES },
      { of: ['guest email', address], ...GUEST_TRIES },
    ];
    const allowed = await this.db.transaction((tx) =>
      claimAttempt(tx, project, [
        ...(conversation.simulated ? [] : sharedByGuests),
        { of: ['guest conversation', conversation.id], ...GUEST_TRIES },
      ]),
    );
    if (!allowed) return { kind: 'too_many_tries' };
    const order = await this.first(
      project,
      number,
      address,
      ({ customer }) => customer.email?.toLowerCase() === address,
    );
    return order ? { kind: 'matched', shippingStatus: order.shipping?.status ?? null } : { kind: 'no_match' };
  }

  /** Sources are asked in turn, so an order that is at hand costs no call to a store. */
  private async first(
    project: ProjectConfig,
    number: string,
    email: string | undefined,
    maySee: (order: SourcedOrder) => boolean,
  ): Promise<SourcedOrder | undefined> {
    for (const source of this.sources) {
      const order = await source.find(project, number, email);
      if (order && maySee(order)) return order;
    }
    return undefined;
  }
}
