import { Column, PrimaryColumn } from 'typeorm';
import { z } from 'zod';
import { money, type Money } from '../integrations/kit/money.js';
import type { Sealed } from '../platform/crypto/cipher.js';
import { NullableColumn, SealedColumn, Table } from '../platform/database/table.js';
import { timestampSchema } from '../platform/http/validation.js';

export const purposeSchema = z.enum(['order', 'booking', 'deposit']);
export type Purpose = z.output<typeof purposeSchema>;

export const paymentStatusSchema = z.enum(['due', 'paid', 'expired', 'cancelled']);
/** How a payment that was due ends. None of these is ever left. */
export type Ending = Exclude<z.output<typeof paymentStatusSchema>, 'due'>;

/** Money that a customer owes by a deadline, and the one link by which they can pay it. */
@Table('payments')
export class Payment {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') project_id!: string;
  @Column('uuid') customer_id!: string;
  @Column('uuid') conversation_id!: string;
  /** The call that made it due. */
  @Column('uuid') execution_id!: string;
  @Column('text') purpose!: Purpose;
  /** An order's number, a booking's reference or a deposit's slug. */
  @Column('text') reference!: string;
  @Column('text') description!: string;
  @Column('numeric') amount!: string;
  @Column('text') currency!: string;
  @Column('text') status!: 'due' | Ending;
  @NullableColumn('text') connection!: string | null;
  @NullableColumn('text') session_id!: string | null;
  @SealedColumn({ nullable: true }) url!: Sealed<string> | null;
  @Column('timestamptz') due_by!: Date;
  @Column('timestamptz') created_at!: Date;
}

export const owed = ({ amount, currency }: Payment): Money => money(amount, currency);

export const paymentSchema = z.object({
  id: z.uuid(),
  customer_id: z.uuid(),
  conversation_id: z.uuid(),
  purpose: purposeSchema,
  reference: z.string(),
  description: z.string(),
  amount: z.number(),
  currency: z.string(),
  status: paymentStatusSchema,
  session_id: z.string().nullable().describe("Stripe's Checkout Session"),
  due_by: timestampSchema,
  created_at: timestampSchema,
});
export type PaymentView = z.output<typeof paymentSchema>;

export function paymentView(payment: Payment): PaymentView {
  const [due_by, created_at] = [payment.due_by.toISOString(), payment.created_at.toISOString()];
  const { id, customer_id, conversation_id, purpose, reference, description, status, session_id } = payment;
  return {
    id,
    customer_id,
    conversation_id,
    purpose,
    reference,
    description,
    ...owed(payment),
    status,
    session_id,
    due_by,
    created_at,
  };
}
