import { Column, PrimaryColumn } from 'typeorm';
import { Table } from '../platform/database/table.js';

@Table('audit_entries')
export class AuditEntry {
  @PrimaryColumn('uuid') project_id!: string;
  @PrimaryColumn('integer') seq!: number;
  @Column('timestamptz') at!: Date;
  /** An API key's id, `root` or `system`. */
  @Column('text') actor!: string;
  @Column('text') action!: string;
  @Column('text') subject!: string;
  @Column('json') details!: Record<string, unknown>;
  @Column('text') hash!: string;
}
