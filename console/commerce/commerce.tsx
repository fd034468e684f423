import type { ReactNode } from 'react';
import { Page } from '../ui/page.js';
import { TabbedViews } from '../ui/tabs.js';
import { ChatOrders, StoreOrders } from './orders.js';
import { Products } from './products.js';

export function Commerce(): ReactNode {
  return (
    <Page title="Products and orders" about="What agents can sell, and the orders that they can look up.">
      <TabbedViews
        of={{
          Products: <Products />,
          'Chat orders': <ChatOrders />,
          'Store orders': <StoreOrders />,
        }}
      />
    </Page>
  );
}
