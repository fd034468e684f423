import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { v7 as uuid } from 'uuid';
import type { Caller } from '../access/caller.js';
import type { LockedConversation } from '../conversations/conversation.js';
import { Customers } from '../customers/customers.js';
import { Cipher } from '../platform/crypto/cipher.js';
import { Database } from '../platform/database/database.js';
import type { Sql } from '../platform/database/sql.js';
import { newestFirst, type Page } from '../platform/http/paging.js';
import { Problem } from '../platform/http/problem.js';
import { TicketRow } from './ticket.entity.js';
import type { NewTicket, TicketChanges, TicketRequest, TicketsQuery, TicketView } from './ticket.schema.js';

const MAX_FOLLOW_UPS = 50;

/** `full` means that the open ticket takes no more follow-ups. */
export interface Raised {
  outcome: 'created' | 'added' | 'full';
  ticket: TicketView;
}

@Injectable()
export class Tickets {
  constructor(
    private readonly db: Database,
    private readonly cipher: Cipher,
    private readonly customers: Customers,
  ) {}

  /** Opens a ticket, or adds the request to the customer's open one. */
  async raise({ tx, id, project, customer }: LockedConversation, request: TicketRequest): Promise<Raised> {
    // The customer's lock orders requests from several conversations.
    await this.customers.lock(tx, project, customer.id);
    const open = await tx.first<TicketRow>`
      SELECT * FROM tickets WHERE customer_id = ${customer.id} AND status = 'open'
      ORDER BY id DESC LIMIT 1 FOR NO KEY UPDATE`;
    if (open) return this.followUp(tx, open, request);
    const ticket = await this.insert(tx, project.id, { ...request, customer_id: customer.id }, id);
    return { outcome: 'created', ticket };
  }

  async create({ project }: Caller, ticket: NewTicket): Promise<TicketView> {
    return this.db.transaction(async (tx) => {
      await this.customers.lock(tx, project, ticket.customer_id);
      return this.insert(tx, project.id, ticket, null);
    });
  }

  async get({ project }: Caller, id: string): Promise<TicketView> {
    const row = await this.db.manager.findOneBy(TicketRow, { id, project_id: project.id });
    if (!row) throw Problem.notFound('ticket');
    return this.view(row);
  }

  async list({ project }: Caller, { customer, status, ...paging }: TicketsQuery): Promise<Page<TicketView>> {
    const customer_id =
      customer === undefined ? undefined : In(await this.customers.idsNamedBy(this.db, project, customer));
    const page = await newestFirst(
      this.db,
      TicketRow,
      { project_id: project.id, customer_id, status },
      paging,
    );
    return { ...page, data: page.data.map((row) => this.view(row)) };
  }

  async update({ project }: Caller, id: string, { status, priority }: TicketChanges): Promise<TicketView> {
    const row = await this.db.first<TicketRow>`
      UPDATE tickets SET status = coalesce(${status}, status), priority = coalesce(${priority}, priority), updated_at = now()
      WHERE id = ${id} AND project_id = ${project.id} RETURNING *`;
    if (!row) throw Problem.notFound('ticket');
    return this.view(row);
  }

  /** Newest first. */
  async of(sql: Sql, customerId: string, limit?: number): Promise<TicketView[]> {
    const rows = await sql.rows<TicketRow>`
      SELECT * FROM tickets WHERE customer_id = ${customerId} ORDER BY id DESC LIMIT ${limit}`;
    return rows.map((row) => this.view(row));
  }

  private async followUp(
    sql: Sql,
    open: TicketRow,
    { subject, description }: TicketRequest,
  ): Promise<Raised> {
    const content = this.cipher.open(open.content);
    const isKnown = [content, ...content.follow_ups].some(
      (earlier) => earlier.subject === subject && earlier.description === description,
    );
    if (isKnown) return { outcome: 'added', ticket: this.view(open) };
    if (content.follow_ups.length >= MAX_FOLLOW_UPS) return { outcome: 'full', ticket: this.view(open) };

    content.follow_ups.push({ subject, description });
    const row = await sql.one<TicketRow>`
      UPDATE tickets SET content = ${this.cipher.seal(content)}, updated_at = now() WHERE id = ${open.id} RETURNING *`;
    return { outcome: 'added', ticket: this.view(row) };
  }

  private async insert(
    sql: Sql,
    projectId: string,
    { customer_id, priority, subject, description }: NewTicket,
    conversationId: string | null,
  ): Promise<TicketView> {
    const content = this.cipher.seal({ subject, description, follow_ups: [] });
    const row = await sql.one<TicketRow>`
      INSERT INTO tickets (id, project_id, customer_id, conversation_id, status, priority, content)
      VALUES (${uuid()}, ${projectId}, ${customer_id}, ${conversationId}, 'open', ${priority}, ${content})
      RETURNING *`;
    return this.view(row);
  }

  private view(row: TicketRow): TicketView {
    const { id, customer_id, conversation_id, status, priority } = row;
    return {
      id,
      customer_id,
      conversation_id,
      status,
      priority,
      ...this.cipher.open(row.content),
      created_at: row.created_at.toISOString(),
      updated_at: row.updated_at.toISOString(),
    };
  }
}
