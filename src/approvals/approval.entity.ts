import { Column, PrimaryColumn } from 'typeorm';
import type { Sealed } from '../platform/crypto/cipher.js';
import { NullableColumn, SealedColumn, Table } from '../platform/database/table.js';

export const APPROVAL_STATUSES = ['pending', 'approved', 'denied', 'expired', 'withdrawn', 'stale'] as const;
export type ApprovalStatus = (typeof APPROVAL_STATUSES)[number];

/** An approved call is checked once more before it is sent, and can turn out stale then. */
export const NEXT_APPROVAL_STATUSES: Record<ApprovalStatus, readonly ApprovalStatus[]> = {
  pending: ['approved', 'denied', 'expired', 'withdrawn'],
  approved: ['stale'],
  denied: [],
  expired: [],
  withdrawn: [],
  stale: [],
};

export interface Remarks {
  /** For the team only. */
  reason?: string;
  customer_message?: string;
}

/** A person's say over exactly one execution. */
@Table('approvals')
export class Approval {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') project_id!: string;
  @Column('uuid') conversation_id!: string;
  @Column('uuid') execution_id!: string;
  @Column('text') tool!: string;
  @Column('text') status!: ApprovalStatus;
  @Column('integer') required_approvers!: number;
  /** API keys' ids. */
  @Column('uuid', { array: true }) approved_by!: string[];
  @NullableColumn('uuid') decided_by!: string | null;
  @NullableColumn('uuid') claimed_by!: string | null;
  @SealedColumn({ nullable: true }) remarks!: Sealed<Remarks> | null;
  /** Null once the reminder has gone out. */
  @NullableColumn('timestamptz') remind_at!: Date | null;
  @Column('timestamptz') expires_at!: Date;
  @NullableColumn('timestamptz') decided_at!: Date | null;
  @Column('timestamptz') created_at!: Date;
}
