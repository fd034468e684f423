import { Configuration } from '../configuration/configuration.js';
import { PROJECT_SETTINGS } from '../configuration/project-settings.js';
import { CustomerData } from '../customers/customer-data.js';
import { Feature } from '../platform/feature.js';
import { Problem } from '../platform/http/problem.js';
import { resourceController } from '../projects/resource.controller.js';
import { BuiltinTools } from '../tools/builtin/builtin-tools.js';
import { Availability } from './availability.js';
import { BookingTools, hasCalendar } from './booking-tools.js';
import { BookingsController } from './bookings.controller.js';
import { Bookings } from './bookings.js';
import { CalendarMirror } from './calendar-mirror.js';
import { SERVICES } from './service.resource.js';

@Feature({
  services: [Availability, Bookings, BookingTools, CalendarMirror],
  controllers: [BookingsController, resourceController(SERVICES)],
})
export class BookingsModule {
  constructor(
    configuration: Configuration,
    builtins: BuiltinTools,
    data: CustomerData,
    tools: BookingTools,
    bookings: Bookings,
    mirror: CalendarMirror,
  ) {
    for (const tool of tools.all()) builtins.register(tool);
    data.addSection('bookings', async (sql, _project, { id }) =>
      (await bookings.of(sql, [id])).map((booking) => bookings.view(booking)),
    );
    data.onErase(async (tx, _project, ids) => {
      for (const booking of await bookings.of(tx, ids)) await mirror.update(tx, booking);
    });
    configuration.onChange(PROJECT_SETTINGS, ({ config, value, previous }) => {
      const named = value?.calendar_connection;
      if (named && named !== previous?.calendar_connection && !hasCalendar(config))
        throw Problem.invalid({
          field: 'calendar_connection',
          message: 'must name a Google Calendar connection',
        });
    });
  }
}
