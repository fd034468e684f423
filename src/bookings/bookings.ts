import { Injectable } from '@nestjs/common';
import { Decimal } from 'decimal.js';
import { v7 as uuid } from 'uuid';
import type { Caller } from '../access/caller.js';
import { audit, SYSTEM_ACTOR } from '../audit/audit-trail.js';
import type { LockedConversation } from '../conversations/conversation.js';
import type { Refusal } from '../executions/tool.js';
import { money, type Money } from '../integrations/kit/money.js';
import { openOperation } from '../operations/operation-log.js';
import { asReference, isRefused, lockHolds, newReference } from '../payments/holds.js';
import type { Payment } from '../payments/payment.entity.js';
import { Payments } from '../payments/payments.js';
import { Cipher } from '../platform/crypto/cipher.js';
import { Database } from '../platform/database/database.js';
import type { Sql, Transaction } from '../platform/database/sql.js';
import { Problem } from '../platform/http/problem.js';
import { Availability, type Wish } from './availability.js';
import { Booking, isLive, type BookingView } from './booking.entity.js';
import { CalendarMirror } from './calendar-mirror.js';
import type { Service } from './service.resource.js';

const MAX_UPCOMING = 10;

const NOT_FOUND: Refusal = {
  code: 'booking_not_found',
  text: 'This customer has no coming booking with this reference. Use list_bookings.',
};

export type BookingRequest = Wish & { name: string; notes?: string };

export function depositFor({ deposit }: Service, guests: number): Money | undefined {
  return (
    deposit &&
    money(new Decimal(deposit.amount).times(deposit.per === 'guest' ? guests : 1), deposit.currency)
  );
}

export function wishToMove({ id, service, guests }: Booking, start: string): Wish {
  return { service, guests, start, moving: id };
}

@Injectable()
export class Bookings {
  constructor(
    private readonly db: Database,
    private readonly cipher: Cipher,
    private readonly availability: Availability,
    private readonly payments: Payments,
    private readonly mirror: CalendarMirror,
  ) {
    payments.onEnd('booking', async (tx, { id }, ending) => {
      const booking = await tx.one<Booking>`
        UPDATE bookings SET status = ${ending === 'paid' ? 'confirmed' : ending} WHERE payment_id = ${id} RETURNING *`;
      if (!isLive(booking)) await mirror.update(tx, booking);
    });
  }

  async book(
    conversation: LockedConversation,
    execution_id: string,
    request: BookingRequest,
  ): Promise<Booking | Refusal> {
    const { tx, project, customer } = conversation;
    const { name, notes, guests } = request;
    await lockHolds(tx, project.id);
    const own = await this.upcoming(tx, customer.id);
    if (own.length >= MAX_UPCOMING)
      return {
        code: 'too_many_bookings',
        text: `Not done: the customer has ${MAX_UPCOMING} coming bookings already.`,
      };
    const fit = await this.availability.fit(tx, project, request);
    if (isRefused(fit)) return fit;

    const { service, slot } = fit;
    const reference = newReference('B');
    const deposit = depositFor(service, guests);
    const description = `Booking ${reference} (${service.name})`;
    const payment =
      deposit &&
      (await this.payments.open(conversation, {
        execution_id,
        purpose: 'booking',
        reference,
        description,
        ...deposit,
      }));
    if (payment && isRefused(payment)) return payment;

    const email = customer.verified.includes('email') ? customer.email : undefined;
    const booking = await tx.one<Booking>`
      INSERT INTO bookings (id, project_id, customer_id, conversation_id, payment_id, reference, service, connection, status, guests, starts_at, ends_at, content)
      VALUES (${uuid()}, ${project.id}, ${customer.id}, ${conversation.id}, ${payment?.id}, ${reference}, ${request.service},
        ${project.settings.calendar_connection}, ${payment ? 'held' : 'confirmed'}, ${guests}, ${slot.start}, ${slot.end},
        ${this.cipher.seal({ title: service.name, name, notes, email })})
      RETURNING *`;
    await this.mirror.update(tx, booking);
    return booking;
  }

  async moveOwn(
    { tx, project, customer }: LockedConversation,
    reference: string,
    start: string,
  ): Promise<Booking | Refusal> {
    await lockHolds(tx, project.id);
    const booking = await this.own(tx, customer.id, reference);
    if (isRefused(booking)) return booking;
    const fit = await this.availability.fit(tx, project, wishToMove(booking, start));
    if (isRefused(fit)) return fit;
    await this.mirror.update(tx, booking);
    return tx.one<Booking>`UPDATE bookings SET starts_at = ${fit.slot.start}, ends_at = ${fit.slot.end} WHERE id = ${booking.id} RETURNING *`;
  }

  async cancelOwn(
    { tx, project, customer }: LockedConversation,
    reference: string,
  ): Promise<Booking | Refusal> {
    await lockHolds(tx, project.id);
    const booking = await this.own(tx, customer.id, reference);
    return isRefused(booking) ? booking : this.withdraw(tx, booking, SYSTEM_ACTOR);
  }

  async cancel(caller: Caller, id: string): Promise<Booking> {
    const cancelled = await this.payments.withConversation(await this.get(caller, id), async ({ tx }) => {
      const booking = await this.get(caller, id, tx);
      return isLive(booking) ? this.withdraw(tx, booking, caller.keyId) : undefined;
    });
    if (!cancelled) throw Problem.conflict('not_live', 'This booking has been cancelled or has expired.');
    return cancelled;
  }

  /** Someone else's booking reads exactly like one that does not exist. */
  async own(sql: Sql, customerId: string, reference: string): Promise<Booking | Refusal> {
    return (
      (await this.upcoming(sql, customerId)).find((each) => each.reference === asReference(reference)) ??
      NOT_FOUND
    );
  }

  async upcoming(sql: Sql, customerId: string): Promise<Booking[]> {
    const all = await this.of(sql, [customerId]);
    return all.filter((booking) => isLive(booking) && booking.starts_at > new Date());
  }

  /** Earliest first. */
  async of(sql: Sql, customerIds: string[]): Promise<Booking[]> {
    return sql.rows<Booking>`SELECT * FROM bookings WHERE customer_id = ANY (${customerIds}) ORDER BY starts_at`;
  }

  async get({ project }: Caller, id: string, sql: Sql = this.db): Promise<Booking> {
    const booking = await sql.manager.findOneBy(Booking, { id, project_id: project.id });
    if (!booking) throw Problem.notFound('booking');
    return booking;
  }

  view(booking: Booking): BookingView {
    const [starts_at, ends_at] = [booking.starts_at.toISOString(), booking.ends_at.toISOString()];
    const { id, reference, customer_id, conversation_id, payment_id, service, status, guests, content } =
      booking;
    return {
      id,
      reference,
      customer_id,
      conversation_id,
      payment_id,
      service,
      status,
      guests,
      starts_at,
      ends_at,
      ...this.cipher.open(content),
    };
  }

  private async withdraw(tx: Transaction, booking: Booking, actor: string): Promise<Booking> {
    const { id, project_id, conversation_id, payment_id, service } = booking;
    if (payment_id && !(await this.payments.end(tx, payment_id, 'cancelled', actor))) {
      // Whether a paid deposit goes back is for a person to decide.
      const { session_id } = await tx.one<Payment>`SELECT session_id FROM payments WHERE id = ${payment_id}`;
      await openOperation(tx, {
        project_id,
        conversation_id,
        kind: 'unexpected_payment',
        subject: session_id ?? payment_id,
        source: service,
        reason: 'cancelled_after_payment',
      });
    }
    await this.mirror.update(tx, booking);
    audit(tx, project_id, { actor, action: 'booking.cancelled', subject: id });
    return tx.one<Booking>`UPDATE bookings SET status = 'cancelled' WHERE id = ${id} RETURNING *`;
  }
}
