import { Column, PrimaryColumn } from 'typeorm';
import { z } from 'zod';
import type { Sealed } from '../platform/crypto/cipher.js';
import { NullableColumn, SealedColumn, Table } from '../platform/database/table.js';
import { timestampSchema } from '../platform/http/validation.js';

/** `held` waits for its deposit. */
export const bookingStatusSchema = z.enum(['held', 'confirmed', 'expired', 'cancelled']);

const contentSchema = z.object({
  title: z.string().describe("The service's name when it was booked"),
  name: z.string(),
  notes: z.string().optional(),
  email: z.string().optional().describe('Where the invitation goes. Only ever a verified address'),
});

export const bookingSchema = contentSchema.extend({
  id: z.uuid(),
  reference: z.string(),
  customer_id: z.uuid(),
  conversation_id: z.uuid(),
  payment_id: z.uuid().nullable(),
  service: z.string(),
  status: bookingStatusSchema,
  guests: z.int(),
  starts_at: timestampSchema,
  ends_at: timestampSchema,
});
export type BookingView = z.output<typeof bookingSchema>;

@Table('bookings')
export class Booking {
  @PrimaryColumn('uuid') id!: string;
  @Column('uuid') project_id!: string;
  @Column('uuid') customer_id!: string;
  @Column('uuid') conversation_id!: string;
  @NullableColumn('uuid') payment_id!: string | null;
  @Column('text') reference!: string;
  @Column('text') service!: string;
  /** The calendar that its event is on. */
  @Column('text') connection!: string;
  @Column('text') status!: z.output<typeof bookingStatusSchema>;
  @Column('integer') guests!: number;
  @Column('timestamptz') starts_at!: Date;
  @Column('timestamptz') ends_at!: Date;
  @SealedColumn() content!: Sealed<z.output<typeof contentSchema>>;
}

export const isLive = ({ status }: Booking): boolean => status === 'held' || status === 'confirmed';
