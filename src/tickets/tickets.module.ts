import { CustomerData } from '../customers/customer-data.js';
import { Feature } from '../platform/feature.js';
import { BuiltinTools } from '../tools/builtin/builtin-tools.js';
import { CustomerHistory } from './customer-history.js';
import { createSupportTicketTool, searchTicketsTool } from './ticket.tools.js';
import { TicketsController } from './tickets.controller.js';
import { Tickets } from './tickets.js';

@Feature({ services: [Tickets, CustomerHistory], controllers: [TicketsController] })
export class TicketsModule {
  constructor(builtins: BuiltinTools, data: CustomerData, tickets: Tickets, history: CustomerHistory) {
    builtins.register(createSupportTicketTool(tickets));
    builtins.register(searchTicketsTool(history));
    data.addSection('tickets', (sql, _project, customer) => tickets.of(sql, customer.id));
  }
}
