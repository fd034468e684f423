import { Body, Controller, Delete, Get, Param, Put, Query } from '@nestjs/common';
import { z } from 'zod';
import { Allow, Who, type Caller } from '../access/caller.js';
import { orderNumberSchema } from '../integrations/kit/order-number.js';
import { pageOf, pageQuery, type Page } from '../platform/http/paging.js';
import { parseOrRefuse, Returns } from '../platform/http/validation.js';
import { orderContentSchema, orderSchema, type OrderContent, type OrderView } from './order.schema.js';
import { PushedOrders } from './pushed-orders.js';

const ordersQuery = pageQuery.extend({
  customer: z.string().max(320).optional().describe('An external id, email or phone that the order names'),
});
type OrdersQuery = z.output<typeof ordersQuery>;

const pathSchema = z.object({ number: orderNumberSchema });

const NumberParam = (): ParameterDecorator =>
  Param('number', { transform: (number: string): string => parseOrRefuse(pathSchema, { number }).number });

@Controller('v1/orders')
export class OrdersController {
  constructor(private readonly orders: PushedOrders) {}

  @Put(':number')
  @Allow('service')
  @Returns(orderSchema)
  put(
    @Who() caller: Caller,
    @NumberParam() number: string,
    @Body({ schema: orderContentSchema }) content: OrderContent,
  ): Promise<OrderView> {
    return this.orders.put(caller, { number, ...content });
  }

  @Get()
  @Allow('service', 'support', 'manager')
  @Returns(pageOf(orderSchema))
  list(@Who() caller: Caller, @Query({ schema: ordersQuery }) query: OrdersQuery): Promise<Page<OrderView>> {
    return this.orders.list(caller, query);
  }

  @Get(':number')
  @Allow('service', 'support', 'manager')
  @Returns(orderSchema)
  get(@Who() caller: Caller, @NumberParam() number: string): Promise<OrderView> {
    return this.orders.get(caller, number);
  }

  @Delete(':number')
  @Allow('service')
  @Returns(undefined, 204)
  delete(@Who() caller: Caller, @NumberParam() number: string): Promise<void> {
    return this.orders.delete(caller, number);
  }
}
