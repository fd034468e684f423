import { Injectable } from '@nestjs/common';
import type { ProjectConfig } from '../configuration/project-config.js';
import type { Sql, Transaction } from '../platform/database/sql.js';
import type { Customer } from './customer.js';

/** Reads what one feature holds about a customer, decrypted and ready for JSON. */
export type Section = (sql: Sql, project: ProjectConfig, customer: Customer) => Promise<unknown>;

export type Farewell = (tx: Transaction, project: ProjectConfig, customerIds: string[]) => Promise<void>;

/** The parts of a customer's export. Erasure needs no such list: it follows the foreign keys. */
@Injectable()
export class CustomerData {
  private readonly sections = new Map<string, Section>();
  private readonly farewells: Farewell[] = [];

  /** `name` becomes a field of the export. */
  addSection(name: string, read: Section): void {
    this.sections.set(name, read);
  }

  /** For what no foreign key reaches, such as a calendar's event. It runs just before the customers are deleted. */
  onErase(farewell: Farewell): void {
    this.farewells.push(farewell);
  }

  async beforeErasing(tx: Transaction, project: ProjectConfig, customerIds: string[]): Promise<void> {
    for (const farewell of this.farewells) await farewell(tx, project, customerIds);
  }

  async collect(sql: Sql, project: ProjectConfig, customer: Customer): Promise<Record<string, unknown>> {
    const data: Record<string, unknown> = {};
    for (const [name, read] of this.sections) data[name] = await read(sql, project, customer);
    return data;
  }
}
