import { Column, PrimaryColumn } from 'typeorm';
import { NullableColumn, Table } from '../platform/database/table.js';
import type { Role } from './caller.js';

/** A key's identity. Its secrets are kept apart, so that a rotated key is still the same approver. */
@Table('api_keys')
export class ApiKey {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') project_id!: string;
  @Column('text') name!: string;
  @Column('text') role!: Role;
  @Column('timestamptz') created_at!: Date;
  @NullableColumn('timestamptz') revoked_at!: Date | null;
}
