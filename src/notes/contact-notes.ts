import { Injectable } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import type { Caller } from '../access/caller.js';
import { Customers } from '../customers/customers.js';
import { Cipher } from '../platform/crypto/cipher.js';
import { Database } from '../platform/database/database.js';
import type { Sql } from '../platform/database/sql.js';
import { newestFirst, type Page, type PageQuery } from '../platform/http/paging.js';
import { Problem } from '../platform/http/problem.js';
import { ContactNoteRow } from './contact-note.entity.js';
import type { NoteContent, NoteView } from './note.schema.js';

type About = Pick<ContactNoteRow, 'project_id' | 'customer_id' | 'conversation_id'>;

/** What the team knows about a customer. No tool reads these, so they reach no prompt. */
@Injectable()
export class ContactNotes {
  constructor(
    private readonly db: Database,
    private readonly cipher: Cipher,
    private readonly customers: Customers,
  ) {}

  async add(sql: Sql, about: About, content: NoteContent): Promise<NoteView> {
    const row = await sql.one<ContactNoteRow>`
      INSERT INTO contact_notes (id, project_id, customer_id, conversation_id, content)
      VALUES (${uuid()}, ${about.project_id}, ${about.customer_id}, ${about.conversation_id}, ${this.cipher.seal(content)})
      RETURNING *`;
    return this.view(row);
  }

  async create({ project, name }: Caller, customer_id: string, text: string): Promise<NoteView> {
    return this.db.transaction(async (tx) => {
      await this.customers.lock(tx, project, customer_id);
      return this.add(
        tx,
        { project_id: project.id, customer_id, conversation_id: null },
        { text, author: name },
      );
    });
  }

  async list({ project }: Caller, customer_id: string, paging: PageQuery): Promise<Page<NoteView>> {
    return this.db.transaction(async (tx) => {
      await this.customers.lock(tx, project, customer_id);
      const page = await newestFirst(tx, ContactNoteRow, { project_id: project.id, customer_id }, paging);
      return { ...page, data: page.data.map((row) => this.view(row)) };
    });
  }

  async delete({ project }: Caller, customer_id: string, id: string): Promise<void> {
    const { affected } = await this.db.manager.delete(ContactNoteRow, {
      id,
      customer_id,
      project_id: project.id,
    });
    if (!affected) throw Problem.notFound('note');
  }

  async of(sql: Sql, customerId: string): Promise<NoteView[]> {
    const rows =
      await sql.rows<ContactNoteRow>`SELECT * FROM contact_notes WHERE customer_id = ${customerId} ORDER BY id`;
    return rows.map((row) => this.view(row));
  }

  private view({ id, conversation_id, content, created_at }: ContactNoteRow): NoteView {
    return { id, conversation_id, ...this.cipher.open(content), created_at: created_at.toISOString() };
  }
}
