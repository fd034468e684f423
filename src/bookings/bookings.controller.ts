import { Controller, Get, Post, Query } from '@nestjs/common';
import type { z } from 'zod';
import { Allow, Who, type Caller } from '../access/caller.js';
import { Database } from '../platform/database/database.js';
import { newestFirst, pageOf, pageQuery, type Page } from '../platform/http/paging.js';
import { during, periodFields } from '../platform/http/period.js';
import { IdParam, Returns, slugSchema } from '../platform/http/validation.js';
import { Booking, bookingSchema, bookingStatusSchema, type BookingView } from './booking.entity.js';
import { Bookings } from './bookings.js';

const bookingsQuery = pageQuery.extend({
  status: bookingStatusSchema.optional(),
  service: slugSchema.optional(),
  ...periodFields,
});
type BookingsQuery = z.output<typeof bookingsQuery>;

@Controller('v1/bookings')
export class BookingsController {
  constructor(
    private readonly db: Database,
    private readonly bookings: Bookings,
  ) {}

  @Get()
  @Allow('support', 'manager')
  @Returns(pageOf(bookingSchema))
  async list(
    @Who() { project }: Caller,
    @Query({ schema: bookingsQuery }) query: BookingsQuery,
  ): Promise<Page<BookingView>> {
    const filters = {
      project_id: project.id,
      status: query.status,
      service: query.service,
      starts_at: during(query),
    };
    const page = await newestFirst(this.db, Booking, filters, query);
    return { ...page, data: page.data.map((booking) => this.bookings.view(booking)) };
  }

  @Get(':id')
  @Allow('support', 'manager')
  @Returns(bookingSchema)
  async get(@Who() caller: Caller, @IdParam() id: string): Promise<BookingView> {
    return this.bookings.view(await this.bookings.get(caller, id));
  }

  @Post(':id/cancel')
  @Allow('support', 'manager')
  @Returns(bookingSchema)
  async cancel(@Who() caller: Caller, @IdParam() id: string): Promise<BookingView> {
    return this.bookings.view(await this.bookings.cancel(caller, id));
  }
}
