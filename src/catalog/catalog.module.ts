import { CustomerData } from '../customers/customer-data.js';
import { OrderLookup } from '../orders/order-lookup.js';
import { Database } from '../platform/database/database.js';
import { Feature } from '../platform/feature.js';
import { BuiltinTools } from '../tools/builtin/builtin-tools.js';
import { CatalogOrdersController } from './catalog-orders.controller.js';
import { CatalogOrders } from './catalog-orders.js';
import { cancelUnpaidOrderTool, placeOrderTool, searchProductsTool } from './catalog.tools.js';
import { ProductsController } from './products.controller.js';
import { Products } from './products.js';

@Feature({ services: [Products, CatalogOrders], controllers: [ProductsController, CatalogOrdersController] })
export class CatalogModule {
  constructor(
    db: Database,
    builtins: BuiltinTools,
    data: CustomerData,
    lookup: OrderLookup,
    products: Products,
    orders: CatalogOrders,
  ) {
    builtins.register(searchProductsTool(products));
    builtins.register(placeOrderTool(db, orders));
    builtins.register(cancelUnpaidOrderTool(orders));
    lookup.addSource(orders);
    data.addSection('catalog_orders', (sql, _project, { id }) => orders.of(sql, id));
  }
}
