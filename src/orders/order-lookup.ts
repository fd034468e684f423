import { Injectable } from '@nestjs/common';
import type { ProjectConfig } from '../configuration/project-config.js';
import type { Customer } from '../customers/customer.js';
import type { ToolContext } from '../executions/tool.js';
import { claimAttempt } from '../limits/attempts.js';
import { Database } from '../platform/database/database.js';
import { belongsTo, type OrderSource, type SourcedOrder } from './order-source.js';
import { orderKey, type Order } from './order.schema.js';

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
  async own(project: ProjectConfig, customer: Customer, number: string): Promise<Order | undefined> {
    return (await this.numbered(project, number)).find((order) => belongsTo(project, order, customer));
  }

  async recent(project: ProjectConfig, customer: Customer, limit: number): Promise<Order[]> {
    const orders = await Promise.all(this.sources.map((source) => source.recent(project, customer, limit)));
    return orders
      .flat()
      .filter((order) => belongsTo(project, order, customer))
      .slice(0, limit);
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
    const orders = await this.numbered(project, number);
    const order = orders.find(({ customer }) => customer.email?.toLowerCase() === address);
    return order ? { kind: 'matched', shippingStatus: order.shipping?.status ?? null } : { kind: 'no_match' };
  }

  private async numbered(project: ProjectConfig, number: string): Promise<SourcedOrder[]> {
    const orders = await Promise.all(this.sources.map((source) => source.find(project, number)));
    return orders.filter((order) => order !== undefined);
  }
}
