import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller.js';
import { audit } from '../audit/audit-trail.js';
import type { ProjectConfig } from '../configuration/project-config.js';
import type { LockedConversation } from '../conversations/conversation.js';
import { isVerified, type Customer } from '../customers/customer.js';
import type { Refusal } from '../executions/tool.js';
import type { OrderSource, SourcedOrder } from '../orders/order-source.js';
import { asReference, isRefused, lockHolds, newReference } from '../payments/holds.js';
import type { Ending } from '../payments/payment.entity.js';
import { Payments } from '../payments/payments.js';
import { canonicalJson } from '../platform/canonical-json.js';
import { Cipher } from '../platform/crypto/cipher.js';
import { Database } from '../platform/database/database.js';
import type { Sql, Transaction } from '../platform/database/sql.js';
import { newestFirst, type Page, type PageQuery } from '../platform/http/paging.js';
import { Problem } from '../platform/http/problem.js';
import { CatalogOrder, type CatalogOrderView, type OrderContent } from './catalog-order.entity.js';
import { price, refuseShortage, type Wanted } from './pricing.js';
import { Products } from './products.js';

export interface OrderRequest {
  items: Wanted[];
  delivery_details?: string;
}

/** `repeats` is the customer's unpaid order for the very same things. */
interface Quote {
  content: OrderContent;
  repeats?: CatalogOrderView;
}

/** The orders that agents have taken. */
@Injectable()
export class CatalogOrders implements OrderSource {
  constructor(
    private readonly db: Database,
    private readonly cipher: Cipher,
    private readonly products: Products,
    private readonly payments: Payments,
  ) {
    payments.onEnd('order', (tx, { id }, ending) => this.settle(tx, id, ending));
  }

  async quote(
    sql: Sql,
    project: ProjectConfig,
    customer: Customer,
    request: OrderRequest,
  ): Promise<Quote | Refusal> {
    const products = await this.products.withSkus(
      sql,
      project.id,
      request.items.map(({ sku }) => sku),
    );
    const priced = price(request.items, products);
    if (isRefused(priced)) return priced;
    const content = { ...priced, delivery_details: request.delivery_details };
    const unpaid = await sql.rows<CatalogOrder>`
      SELECT * FROM catalog_orders WHERE customer_id = ${customer.id} AND status = 'awaiting_payment'`;
    const same = unpaid.find(
      (order) => canonicalJson(this.cipher.open(order.content)) === canonicalJson(content),
    );
    if (same) return { content, repeats: this.view(same) };
    const { payments } = project.settings;
    const allowance = {
      unpaid: unpaid.map((order) => this.cipher.open(order.content)),
      customerShare: payments?.customer_share,
      guestShare: isVerified(customer) ? undefined : payments?.guest_share,
    };
    return refuseShortage(content, products, allowance) ?? { content };
  }

  /** `total` is what the policy and the approver judged. */
  async place(
    conversation: LockedConversation,
    execution_id: string,
    request: OrderRequest,
    total: number | undefined,
  ): Promise<CatalogOrderView | Refusal> {
    const { tx, project, customer } = conversation;
    await lockHolds(tx, project.id);
    const quote = await this.quote(tx, project, customer, request);
    if (isRefused(quote)) return quote;
    const { content, repeats } = quote;
    if (repeats) return repeats;
    if (content.total !== total)
      return { code: 'price_changed', text: 'Not ordered: a price has just changed. Look it up again.' };

    const number = newReference('O');
    const payment = await this.payments.open(conversation, {
      execution_id,
      purpose: 'order',
      reference: number,
      description: `Order ${number}`,
      amount: content.total,
      currency: content.currency,
    });
    if (isRefused(payment)) return payment;
    const order = await tx.one<CatalogOrder>`
      INSERT INTO catalog_orders (id, project_id, customer_id, conversation_id, number, content)
      VALUES (${payment.id}, ${project.id}, ${customer.id}, ${conversation.id}, ${number}, ${this.cipher.seal(content)}) RETURNING *`;
    await tx.run`
      INSERT INTO stock_holds SELECT ${order.id}, ${project.id}, sku, quantity, ${!isVerified(customer)}
      FROM json_to_recordset(${JSON.stringify(content.items)}) AS item (sku text, quantity integer)`;
    return this.view(order);
  }

  /** False unless the customer has an unpaid order with this number. */
  async cancelOwn({ tx, project, customer }: LockedConversation, number: string): Promise<boolean> {
    await lockHolds(tx, project.id);
    const order = await tx.first<CatalogOrder>`
      SELECT id FROM catalog_orders
      WHERE project_id = ${project.id} AND number = ${asReference(number)} AND customer_id = ${customer.id}`;
    return Boolean(order && (await this.payments.end(tx, order.id, 'cancelled')));
  }

  async find(project: ProjectConfig, number: string): Promise<SourcedOrder | undefined> {
    const order = await this.db.manager.findOneBy(CatalogOrder, {
      project_id: project.id,
      number: asReference(number),
    });
    return order ? sourced(this.view(order)) : undefined;
  }

  async recent(_project: ProjectConfig, customer: Customer, limit: number): Promise<SourcedOrder[]> {
    return (await this.of(this.db, customer.id, limit)).map(sourced);
  }

  async of(sql: Sql, customerId: string, limit?: number): Promise<CatalogOrderView[]> {
    const orders = await sql.rows<CatalogOrder>`
      SELECT * FROM catalog_orders WHERE customer_id = ${customerId} ORDER BY id DESC LIMIT ${limit}`;
    return orders.map((order) => this.view(order));
  }

  async list(
    { project }: Caller,
    query: PageQuery & { status?: CatalogOrder['status'] },
  ): Promise<Page<CatalogOrderView>> {
    const page = await newestFirst(
      this.db,
      CatalogOrder,
      { project_id: project.id, status: query.status },
      query,
    );
    return { ...page, data: page.data.map((order) => this.view(order)) };
  }

  async get({ project }: Caller, id: string): Promise<CatalogOrderView> {
    const order = await this.db.manager.findOneBy(CatalogOrder, { id, project_id: project.id });
    if (!order) throw Problem.notFound('order');
    return this.view(order);
  }

  async fulfil(caller: Caller, id: string): Promise<CatalogOrderView> {
    const { status } = await this.get(caller, id);
    return this.db.transaction(async (tx) => {
      const order = await tx.first<CatalogOrder>`
        UPDATE catalog_orders SET status = 'fulfilled' WHERE id = ${id} AND status = 'paid' RETURNING *`;
      if (!order)
        throw Problem.conflict('not_paid', `Only a paid order can be fulfilled. This one is ${status}.`);
      audit(tx, order.project_id, { actor: caller.keyId, action: 'order.fulfilled', subject: id });
      return this.view(order);
    });
  }

  private async settle(tx: Transaction, id: string, ending: Ending): Promise<void> {
    // The team may have lowered the stock below what was held.
    await tx.run`
      WITH freed AS (DELETE FROM stock_holds WHERE order_id = ${id} RETURNING *)
      UPDATE products p SET stock = greatest(stock - quantity, 0) FROM freed
      WHERE ${ending === 'paid'} AND stock IS NOT NULL AND p.project_id = freed.project_id AND p.sku = freed.sku`;
    await tx.run`UPDATE catalog_orders SET status = ${ending} WHERE id = ${id}`;
  }

  private view({ id, number, customer_id, status, content, created_at }: CatalogOrder): CatalogOrderView {
    return {
      id,
      number,
      customer_id,
      status,
      ...this.cipher.open(content),
      placed_at: created_at.toISOString(),
    };
  }
}

/** It names no identifier, so an address that a guest only claimed gives its real owner nothing. */
function sourced(order: CatalogOrderView): SourcedOrder {
  const { number, status, items, total, currency, placed_at, delivery_details: address } = order;
  return {
    number,
    status,
    items,
    total,
    currency,
    placed_at,
    shipping: { address },
    customer: {},
    customerId: order.customer_id,
    listedAt: new Date(placed_at),
  };
}
