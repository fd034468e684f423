import { CustomerData } from '../customers/customer-data.js';
import { Feature } from '../platform/feature.js';
import { BuiltinTools } from '../tools/builtin/builtin-tools.js';
import { lookupOrderTool } from './lookup-order.tool.js';
import { OrderLookup } from './order-lookup.js';
import { OrdersController } from './orders.controller.js';
import { PushedOrders } from './pushed-orders.js';

@Feature({ services: [OrderLookup, PushedOrders], controllers: [OrdersController] })
export class OrdersModule {
  constructor(builtins: BuiltinTools, data: CustomerData, lookup: OrderLookup, pushed: PushedOrders) {
    lookup.addSource(pushed);
    builtins.register(lookupOrderTool(lookup));
    data.addSection('orders', (sql, project, customer) => pushed.allOf(sql, project, customer));
  }
}
