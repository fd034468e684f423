import type { ReactNode } from 'react';
import { api, byId, type Filters, type Item } from '../api/client.js';
import { usePages } from '../api/queries.js';
import { ActionButton, MINOR } from '../ui/action-button.js';
import { DialogButton } from '../ui/dialog.js';
import { Values } from '../ui/facts.js';
import { FilterBar, SelectFilter, TextFilter, useFilters } from '../ui/filters.js';
import { customerName, money } from '../ui/format.js';
import { To } from '../ui/link.js';
import { Status, statusChoices } from '../ui/status.js';
import { Aside, PagedRows, type Columns } from '../ui/table.js';
import { Time } from '../ui/time.js';

type Order = Item<'/v1/orders'> | Item<'/v1/catalog-orders'>;

const itemsOf = ({ items }: Order): string =>
  items.map(({ quantity, name }) => `${quantity} × ${name}`).join(', ');

const COLUMNS: Columns<Order> = {
  Order: (order) => (
    <>
      {order.number}
      <Aside>{itemsOf(order)}</Aside>
    </>
  ),
  Customer: (order) =>
    'customer_id' in order ? (
      <To page={`/conversations?q=${order.customer_id}`}>Their conversations</To>
    ) : (
      customerName(order.customer)
    ),
  Status: ({ status }) => <Status is={status} />,
  Total: ({ total, currency }) => money(total, currency),
  Placed: ({ placed_at }) => placed_at && <Time at={placed_at} />,
};

function details(order: Order): ReactNode {
  return (
    <DialogButton {...MINOR} label="Details" title={`Order ${order.number}`}>
      {() => <Values of={{ ...order, items: itemsOf(order) }} />}
    </DialogButton>
  );
}

export function ChatOrders(): ReactNode {
  const filters = useFilters<Filters<'/v1/catalog-orders'>>('status');
  const pages = usePages(['catalog-orders', filters], (page) =>
    api.GET('/v1/catalog-orders', { params: { query: { ...filters, ...page } } }),
  );
  return (
    <>
      <FilterBar>
        <SelectFilter
          name="status"
          label="Status"
          data={statusChoices(['awaiting_payment', 'paid', 'fulfilled', 'expired', 'cancelled'])}
        />
      </FilterBar>
      <PagedRows
        pages={pages}
        columns={COLUMNS}
        keyOf={({ id }) => id}
        empty="No orders here. An agent that has the “Place order” tool takes them in the chat."
        actions={(order) => (
          <>
            {order.status === 'paid' && (
              <ActionButton
                {...MINOR}
                call={() => api.POST('/v1/catalog-orders/{id}/fulfil', byId(order.id))}
                done="Marked as fulfilled."
              >
                Mark fulfilled
              </ActionButton>
            )}
            {details(order)}
          </>
        )}
      />
    </>
  );
}

export function StoreOrders(): ReactNode {
  const filters = useFilters<Filters<'/v1/orders'>>('customer');
  const pages = usePages(['orders', filters], (page) =>
    api.GET('/v1/orders', { params: { query: { ...filters, ...page } } }),
  );
  return (
    <>
      <FilterBar>
        <TextFilter name="customer" label="Customer" placeholder="Whole email, phone number or ID" />
      </FilterBar>
      <PagedRows
        pages={pages}
        columns={COLUMNS}
        keyOf={({ number }) => number}
        actions={details}
        empty="No orders here. Your backend sends them with PUT /v1/orders/{number}. A connected store's orders stay in the store."
      />
    </>
  );
}
