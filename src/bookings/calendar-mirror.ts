import { Injectable } from '@nestjs/common';
import { Errands } from '../errands/errands.js';
import { textToHtml } from '../integrations/kit/html.js';
import { refuse, VendorError } from '../integrations/kit/index.js';
import type { Api } from '../integrations/vendors/google-calendar/account.js';
import {
  deleteEvent,
  eventIdFor,
  insertEvent,
  moveEvent,
} from '../integrations/vendors/google-calendar/calendar.js';
import { googleCalendar } from '../integrations/vendors/google-calendar/google-calendar.js';
import { Cipher } from '../platform/crypto/cipher.js';
import { Database } from '../platform/database/database.js';
import type { Transaction } from '../platform/database/sql.js';
import { Booking, isLive } from './booking.entity.js';

const MIRROR_BOOKING = 'mirror_booking';

/** Keeps one event on the calendar for each live booking, and none for any other. */
@Injectable()
export class CalendarMirror {
  constructor(
    private readonly db: Database,
    private readonly cipher: Cipher,
    private readonly errands: Errands,
  ) {
    errands.define(MIRROR_BOOKING, googleCalendar, (api, { subject }, project) =>
      this.mirror(api, subject, project.settings.timezone),
    );
  }

  async update(tx: Transaction, { id, project_id, connection }: Booking): Promise<void> {
    await this.errands.queue(tx, { project_id, kind: MIRROR_BOOKING, subject: id, connection });
  }

  private async mirror(api: Api, bookingId: string, timeZone: string): Promise<void> {
    const id = eventIdFor(bookingId);
    const booking = await this.db.manager.findOneBy(Booking, { id: bookingId });
    if (!booking || !isLive(booking)) return deleteEvent(api, id).catch(unlessNeverMade);

    const { title, name, notes, email } = this.cipher.open(booking.content);
    const span = { start: booking.starts_at.toISOString(), end: booking.ends_at.toISOString() };
    const event = await insertEvent(api, {
      id,
      ...span,
      timeZone,
      summary: `${title}: ${name} (${booking.guests}) ${booking.reference}`,
      description: notes && textToHtml(notes),
      attendees: email ? [{ email }] : undefined,
      // Or one booking would make its whole slot busy, whatever the capacity.
      transparency: 'transparent',
    });
    if (event.status === 'cancelled') refuse('The event was deleted from the calendar.');
    if (Date.parse(event.start.dateTime ?? '') !== Number(booking.starts_at))
      await moveEvent(api, id, span, timeZone);
  }
}

function unlessNeverMade(error: unknown): void {
  if (!(error instanceof VendorError) || error.fault !== 'not_found') throw error;
}
