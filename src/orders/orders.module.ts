import { CustomerData } from '../customers/customer-data.js';
import { Feature } from '../platform/feature.js';
import { BuiltinTools } from '../tools/builtin/builtin-tools.js';
import { lookupOrderTool } from './lookup-order.tool.js';
import { OrderLookup } from './order-lookup.js';
import { OrdersController } from './orders.controller.js';
import { PushedOrders } from './pushed-orders.js';
import { StoreOrders } from './store-orders.js';

@Feature({ services: [OrderLookup, PushedOrders, StoreOrders], controllers: [OrdersController] })
export class OrdersModule {
  constructor(
    builtins: BuiltinTools,
    data: CustomerData,
    lookup: OrderLookup,
    pushed: PushedOrders,
    stores: StoreOrders,
  ) {
    lookup.addSource(pushed);
    lookup.addSource(stores);
    builtins.register(lookupOrderTool(lookup));
    data.addSection('orders', (sql, project, customer) => pushed.allOf(sql, project, customer));
  }
}
