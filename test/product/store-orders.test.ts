import { expect, test } from '@jest/globals';
import { CUSTOMER, PRIVATE, STRANGER, type Fixture } from '../connectors/fixture.js';
import { loadFixtures, VendorMock } from '../connectors/vendor-mock.js';
import type { Chat } from '../support/api.js';
import { useProduct, verified } from '../support/product.js';
import { useTool } from '../support/builtin-tools.js';

const product = useProduct();
const stores = (await loadFixtures()).filter(({ slug }) =>
  ['shopify', 'woocommerce', 'bigcommerce', 'magento'].includes(slug),
);
const shopify = stores.find(({ slug }) => slug === 'shopify')!;

async function connected(fixture: Fixture) {
  const vendor = new VendorMock(fixture);
  product.shop.respond(vendor.answer);
  const api = await product.project({ agent: { tools: ['lookup_order'] } });
  await api.put('/v1/connections/store', {
    integration: fixture.slug,
    credentials: fixture.credentials,
    base_url: product.shop.url,
  });
  return { api, vendor };
}

const lookup = (chat: Chat, order_number?: string, email?: string) =>
  useTool(product, chat, 'lookup_order', { order_number, email });

test.each(stores)(
  'an order in $slug is shown to its buyer, and its shipping status to a guest',
  async (fixture) => {
    const { api, vendor } = await connected(fixture);
    await api.patch('/v1/project', { guest_order_check: true });
    const { number, shipping } = fixture.cases.get_order.result;

    const stranger = await api.chat(verified(STRANGER.email));
    const refused = await lookup(stranger, '1001');
    expect(refused).toContain('No order with this number');
    const guest = await api.chat();
    expect(await lookup(guest, '1001', STRANGER.email)).toBe(refused);
    expect(JSON.parse(await lookup(guest, '#1001', CUSTOMER.email.toUpperCase()))).toEqual({
      shipping_status: shipping.status,
    });
    expect(JSON.stringify(product.model.requests)).not.toContain(PRIVATE);

    const buyer = await api.chat(verified(CUSTOMER.email));
    expect(JSON.parse(await lookup(buyer, '1001'))).toMatchObject({
      number,
      total: 40,
      currency: 'EUR',
      items: [{ name: PRIVATE, quantity: 2 }],
    });
    vendor.world.exists = false;
    expect(await lookup(buyer, '1001')).toBe(refused);
    expect(vendor.strays).toEqual([]);
  },
);

test('the store is asked nothing about an email that is only claimed', async () => {
  const { api, vendor } = await connected(shopify);
  const claimant = await api.chat({ customer: { email: CUSTOMER.email } });
  expect(await lookup(claimant, '1001', CUSTOMER.email)).toContain('verified first');

  const insider = await api.chat({ customer: { external_id: 'u2', verified: true } });
  await api.patch(`/v1/customers/${(await insider.get()).customer.id}`, { email: CUSTOMER.email });
  expect(await lookup(insider, '1001')).toContain('No order with this number');
  expect(await lookup(insider)).toBe('{"orders":[]}');
  expect(vendor.exchanges).toEqual([]);
});

test('pushed orders and those of the store make one list, newest first and each once', async () => {
  const { api } = await connected(shopify);
  const push = (number: string, placed_at: string) =>
    api.put(`/v1/orders/${number}`, { customer: { email: CUSTOMER.email }, status: 'pushed', placed_at });
  await push('old', '2020-01-01T00:00:00Z');
  await push('new', '2026-12-01T00:00:00Z');
  const chat = await api.chat(verified(CUSTOMER.email));
  const listed = async () => JSON.parse(await lookup(chat)).orders;
  expect(await listed()).toMatchObject([{ number: 'new' }, { number: '#1001' }, { number: 'old' }]);
  await push('1001', '2026-11-02T09:30:00Z');
  expect(await listed()).toMatchObject([{ number: 'new' }, { number: '1001' }, { number: 'old' }]);
});

test('a store that is down does not make an order missing, nor hide a pushed one', async () => {
  const { api, vendor } = await connected(shopify);
  await api.put('/v1/orders/7', { customer: { email: CUSTOMER.email }, status: 'pushed' });
  vendor.override = () => ({ status: 500, text: PRIVATE });
  const chat = await api.chat(verified(CUSTOMER.email));
  for (const number of ['1001', undefined])
    expect(await lookup(chat, number)).toContain('cannot be read just now');
  expect(await lookup(chat, '7')).toContain('pushed');
  expect(JSON.stringify(product.model.requests)).not.toContain(PRIVATE);
});
