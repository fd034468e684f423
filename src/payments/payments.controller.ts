import { Body, Controller, Get, Headers, Param, Post, Query } from '@nestjs/common';
import { z } from 'zod';
import { Allow, Public, Who, type Caller } from '../access/caller.js';
import { Database } from '../platform/database/database.js';
import { TakesRawBody } from '../platform/http/json-body.js';
import { newestFirst, pageOf, pageQuery, type Page } from '../platform/http/paging.js';
import { IdParam, parseOrRefuse, Returns, slugSchema } from '../platform/http/validation.js';
import {
  Payment,
  paymentSchema,
  paymentStatusSchema,
  paymentView,
  purposeSchema,
  type PaymentView,
} from './payment.entity.js';
import { Payments } from './payments.js';
import { StripeEvents } from './stripe-events.js';

const paymentsQuery = pageQuery.extend({
  status: paymentStatusSchema.optional(),
  purpose: purposeSchema.optional(),
  conversation: z.guid().optional(),
});
type PaymentsQuery = z.output<typeof paymentsQuery>;

const endpointSchema = z.object({ project: slugSchema, connection: slugSchema });

@Controller('v1/payments')
export class PaymentsController {
  constructor(
    private readonly db: Database,
    private readonly payments: Payments,
    private readonly events: StripeEvents,
  ) {}

  @Get()
  @Allow('support', 'manager')
  @Returns(pageOf(paymentSchema))
  async list(
    @Who() { project }: Caller,
    @Query({ schema: paymentsQuery }) query: PaymentsQuery,
  ): Promise<Page<PaymentView>> {
    const { status, purpose, conversation: conversation_id } = query;
    const page = await newestFirst(
      this.db,
      Payment,
      { project_id: project.id, status, purpose, conversation_id },
      query,
    );
    return { ...page, data: page.data.map(paymentView) };
  }

  @Get(':id')
  @Allow('support', 'manager')
  @Returns(paymentSchema)
  async get(@Who() caller: Caller, @IdParam() id: string): Promise<PaymentView> {
    return paymentView(await this.payments.get(caller, id));
  }

  @Post(':id/cancel')
  @Allow('support', 'manager')
  @Returns(paymentSchema)
  async cancel(@Who() caller: Caller, @IdParam() id: string): Promise<PaymentView> {
    return paymentView(await this.payments.cancel(caller, id));
  }

  @Post('stripe/:project/:connection')
  @Public()
  @TakesRawBody()
  @Returns(undefined, 204)
  receive(
    @Param('project') project: string,
    @Param('connection') connection: string,
    @Body() body: Buffer | undefined,
    @Headers('stripe-signature') signature: string | undefined,
  ): Promise<void> {
    const endpoint = parseOrRefuse(endpointSchema, { project, connection });
    return this.events.receive(endpoint, body ?? Buffer.alloc(0), signature ?? '');
  }
}
