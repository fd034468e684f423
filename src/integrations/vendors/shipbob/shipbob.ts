import { bearerAuth, VendorError, type Connector } from '../../kit/index.js';
import { credentials, type Given } from './account.js';
import { orderOperations } from './orders.js';
import { shipmentOperations } from './shipments.js';

export const shipbob: Connector<Given> = {
  slug: 'shipbob',
  name: 'ShipBob',
  credentials,
  baseUrl: () => 'https://api.shipbob.com/2026-01',
  authorize: ({ token, channel_id }) => ({
    headers: { ...bearerAuth(token).headers, ...(channel_id && { shipbob_channel_id: channel_id }) },
  }),
  readError({ status, headers }) {
    const seconds = Number(headers['x-retry-after']);
    return status === 429 && seconds > 0 ? new VendorError('throttled', '', seconds * 1000) : undefined;
  },
  check: (api) => api.get('/channel'),
  notes: {
    checkedAgainst: "A third-party copy of ShipBob's OpenAPI document, version 2026-01",
    notOffered:
      "A search of orders by email or by order number; the buyer's email (an order is its recipient's, and nobody's without their email); idempotency keys",
  },
  operations: [...orderOperations, ...shipmentOperations],
};
