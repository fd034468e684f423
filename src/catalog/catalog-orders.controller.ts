import { Controller, Get, Post, Query } from '@nestjs/common';
import type { z } from 'zod';
import { Allow, Who, type Caller } from '../access/caller.js';
import { pageOf, pageQuery, type Page } from '../platform/http/paging.js';
import { IdParam, Returns } from '../platform/http/validation.js';
import { catalogOrderSchema, orderStatusSchema, type CatalogOrderView } from './catalog-order.entity.js';
import { CatalogOrders } from './catalog-orders.js';

const ordersQuery = pageQuery.extend({ status: orderStatusSchema.optional() });
type OrdersQuery = z.output<typeof ordersQuery>;

@Controller('v1/catalog-orders')
export class CatalogOrdersController {
  constructor(private readonly orders: CatalogOrders) {}

  @Get()
  @Allow('service', 'support', 'manager')
  @Returns(pageOf(catalogOrderSchema))
  list(
    @Who() caller: Caller,
    @Query({ schema: ordersQuery }) query: OrdersQuery,
  ): Promise<Page<CatalogOrderView>> {
    return this.orders.list(caller, query);
  }

  @Get(':id')
  @Allow('service', 'support', 'manager')
  @Returns(catalogOrderSchema)
  get(@Who() caller: Caller, @IdParam() id: string): Promise<CatalogOrderView> {
    return this.orders.get(caller, id);
  }

  @Post(':id/fulfil')
  @Allow('service', 'support', 'manager')
  @Returns(catalogOrderSchema)
  fulfil(@Who() caller: Caller, @IdParam() id: string): Promise<CatalogOrderView> {
    return this.orders.fulfil(caller, id);
  }
}
