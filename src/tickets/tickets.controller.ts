import { Body, Controller, Get, Patch, Post, Query } from '@nestjs/common';
import { Allow, Who, type Caller } from '../access/caller.js';
import { pageOf, type Page } from '../platform/http/paging.js';
import { IdParam, Returns } from '../platform/http/validation.js';
import {
  newTicketSchema,
  ticketChangesSchema,
  ticketSchema,
  ticketsQuery,
  type NewTicket,
  type TicketChanges,
  type TicketsQuery,
  type TicketView,
} from './ticket.schema.js';
import { Tickets } from './tickets.js';

@Controller('v1/tickets')
export class TicketsController {
  constructor(private readonly tickets: Tickets) {}

  @Post()
  @Allow('support', 'manager')
  @Returns(ticketSchema, 201)
  create(@Who() caller: Caller, @Body({ schema: newTicketSchema }) ticket: NewTicket): Promise<TicketView> {
    return this.tickets.create(caller, ticket);
  }

  @Get()
  @Allow('support', 'manager')
  @Returns(pageOf(ticketSchema))
  list(
    @Who() caller: Caller,
    @Query({ schema: ticketsQuery }) query: TicketsQuery,
  ): Promise<Page<TicketView>> {
    return this.tickets.list(caller, query);
  }

  @Get(':id')
  @Allow('support', 'manager')
  @Returns(ticketSchema)
  get(@Who() caller: Caller, @IdParam() id: string): Promise<TicketView> {
    return this.tickets.get(caller, id);
  }

  @Patch(':id')
  @Allow('support', 'manager')
  @Returns(ticketSchema)
  update(
    @Who() caller: Caller,
    @IdParam() id: string,
    @Body({ schema: ticketChangesSchema }) changes: TicketChanges,
  ): Promise<TicketView> {
    return this.tickets.update(caller, id, changes);
  }
}
