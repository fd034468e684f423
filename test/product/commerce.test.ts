import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { DateTime } from 'luxon';
import { discoveryComplaints } from '../connectors/discovery.js';
import { OpenApiSpec } from '../connectors/openapi.js';
import { Chat } from '../support/api.js';
import { ask, openShop } from '../support/commerce.js';
import { eventually } from '../support/eventually.js';
import { useProduct, verified } from '../support/product.js';
import { describeWithShared, sharedPath } from '../support/shared-data.js';

const product = useProduct({ COUNTERSIGN_SWEEP_SECONDS: '1' });
const [ANN, BOB] = [verified('ann@example.com'), verified('bob@example.com')];
const MUG = { name: 'Blue mug', price: 19.99, currency: 'usd', stock: 5 };
const mugs = (quantity: number) => ({ items: [{ sku: 'MUG', quantity }] });

/** Ann has ordered three mugs, and has her link. */
async function awaitingPayment(mug: object = MUG) {
  const shop = await openShop(product);
  await shop.api.put('/v1/products/MUG', mug);
  const chat = await shop.api.chat(ANN);
  const { number } = await ask(chat, 'place_order', mugs(3));
  const pay = () => ask(chat, 'take_payment', { for: 'order', reference: number });
  return { ...shop, chat, number, pay, link: await pay() };
}

const toldOf = (chat: Chat, words: string) =>
  eventually(async () =>
    expect((await chat.messages()).filter(({ text }) => text.includes(words))).toHaveLength(1),
  );

describe('the catalog', () => {
  test('an import is all or nothing, keeps stock that it does not name, and can be searched', async () => {
    const { api } = await openShop(product);
    const upload = (csv: string) =>
      api.send('POST', '/v1/products/import?currency=USD', csv, { 'content-type': 'text/csv' });
    await api.put('/v1/products/MUG', MUG);
    expect((await upload('sku,name,price\nMUG,Blue mug,1\nPOT,Teapot,free')).body.detail).toContain('line 3');
    expect(await api.list('/v1/products')).toMatchObject([{ price: 19.99 }]);
    expect((await upload('sku,name,price,colour\nMUG,Blue mug,$12,blue\nPOT,Teapot,30,red')).body).toEqual({
      imported: 2,
      ignored_columns: ['colour'],
    });

    expect((await ask(await api.chat(), 'search_products', { query: 'any mugs?' })).products).toEqual([
      { sku: 'MUG', name: 'Blue mug', price: '12.00 USD', available: 5 },
    ]);
    const { next_cursor } = await api.get('/v1/products?limit=1');
    expect((await api.get(`/v1/products?cursor=${next_cursor}`)).data).toMatchObject([{ sku: 'POT' }]);
    expect((await api.send('PUT', '/v1/products/MUG', { ...MUG, currency: 'JPY' })).body.field).toBe('price');
    await api.delete('/v1/products/POT');
    expect((await api.send('GET', '/v1/products/POT')).status).toBe(404);
  });

  test('orders at the same moment, with their items in either order, never oversell', async () => {
    const { api } = await openShop(product);
    for (const sku of ['A', 'B']) await api.put(`/v1/products/${sku}`, { ...MUG, stock: 3 });
    const results = await Promise.all(
      ['AB', 'BA', 'AB', 'BA', 'AB', 'BA'].map(async (skus, index) =>
        ask(await api.chat(verified(`c${index}@example.com`)), 'place_order', {
          items: [...skus].map((sku) => ({ sku, quantity: 1 })),
        }),
      ),
    );
    expect(results.filter((result) => result.total === '39.98 USD')).toHaveLength(3);
    expect(await api.list('/v1/products')).toMatchObject([
      { held: 3, available: 0 },
      { held: 3, available: 0 },
    ]);
  });

  test('one customer holds half of the stock at most, over all their conversations, until they pay', async () => {
    const { api, notify, chat } = await awaitingPayment();
    const again = await api.chat(ANN);
    expect(await ask(again, 'place_order', mugs(1))).toContain('only 0 more');
    expect(await ask(await api.chat(BOB), 'place_order', mugs(1))).toMatchObject({ total: '19.99 USD' });
    await notify();
    await toldOf(chat, 'has been received');
    expect(await ask(again, 'place_order', mugs(1))).toMatchObject({ total: '19.99 USD' });
  });

  test('guests share half of the stock, name no price, and cancel only their own orders', async () => {
    const { api } = await openShop(product);
    await api.put('/v1/products/MUG', { ...MUG, stock: 4 });
    const [guest, other] = [await api.chat(), await api.chat()];
    expect(await ask(guest, 'place_order', { items: [{ sku: 'MUG', quantity: 1, price: 1 }] })).toEqual(
      expect.any(String),
    );
    const { number } = await ask(guest, 'place_order', mugs(2));
    expect(await ask(guest, 'place_order', mugs(2))).toMatchObject({ number });
    expect(await ask(other, 'place_order', mugs(1))).toContain('unverified');
    expect(await ask(other, 'cancel_unpaid_order', { order_number: number })).toContain('no unpaid order');
    expect(await ask(other, 'take_payment', { for: 'order', reference: number })).toContain('nothing to pay');

    await api.post(`${guest.path}/identify`, ANN);
    expect(await ask(guest, 'lookup_order', { order_number: number })).toMatchObject({ total: 39.98 });
    expect(await ask(guest, 'cancel_unpaid_order', { order_number: number })).toEqual({
      status: 'cancelled',
    });
    expect(await api.get('/v1/products/MUG')).toMatchObject({ available: 4 });
  });
});

describe('payments', () => {
  test('an order has one link, and is paid and told once however its events come', async () => {
    const { api, vendors, notify, chat, number, link, pay } = await awaitingPayment();
    expect(link).toMatchObject({ amount: '59.97 USD', link: vendors.sessions[0].url });
    expect((await pay()).link).toBe(link.link);
    expect(vendors.sessions).toMatchObject([{ amount_total: 5997, key: (await chat.executions())[1].id }]);

    expect(await notify({}, 'completed', 'whsec_other')).toBe(400);
    expect(await notify({ payment_status: 'unpaid' })).toBe(204);
    expect(await notify({ metadata: {} })).toBe(204);
    expect(await api.list('/v1/payments')).toMatchObject([{ status: 'due' }]);

    expect(await Promise.all([notify(), notify(), notify({}, 'async_payment_succeeded')])).toEqual([
      204, 204, 204,
    ]);
    await notify({ payment_status: 'unpaid' }, 'expired');
    await toldOf(chat, '59.97 USD has been received');
    expect(await api.get('/v1/products/MUG')).toMatchObject({ stock: 2, held: 0 });
    expect(await api.list('/v1/operations')).toEqual([]);
    expect(await pay()).toContain('already paid');

    const [{ id }] = await api.list('/v1/catalog-orders?status=paid');
    await api.post(`/v1/catalog-orders/${id}/fulfil`);
    const lookup = { order_number: `#${number.toLowerCase()}` };
    expect(await ask(chat, 'lookup_order', lookup)).toMatchObject({ status: 'fulfilled' });
    expect(await ask(await api.chat(BOB), 'lookup_order', lookup)).toContain('No order');
  });

  test('yen are not multiplied, and a wrong amount or a second payment goes to Operations', async () => {
    const { api, vendors, notify, chat } = await awaitingPayment({ ...MUG, price: 1200, currency: 'JPY' });
    expect(vendors.sessions).toMatchObject([{ amount_total: 3600, currency: 'jpy' }]);
    await notify({ amount_total: 36 });
    await toldOf(chat, 'not for the amount');
    expect(await api.list('/v1/payments')).toMatchObject([{ status: 'due' }]);
    expect(await api.list('/v1/operations')).toMatchObject([{ reason: 'wrong_amount' }]);

    const twice = await awaitingPayment();
    await twice.notify();
    await toldOf(twice.chat, 'has been received');
    await twice.notify({ id: 'cs_another' });
    expect(await twice.api.list('/v1/operations')).toMatchObject([{ reason: 'paid_twice' }]);
    await toldOf(twice.chat, 'paid already');
  });

  test('a deadline that passes during a crash frees the stock and ends the link, and late money goes to Operations once', async () => {
    const { api, vendors, notify, chat, passDeadlines } = await awaitingPayment();
    await product.server.stop();
    await passDeadlines();
    await product.server.start();
    await toldOf(chat, 'not paid in time');
    await eventually(() => expect(vendors.sessions).toMatchObject([{ status: 'expired' }]));

    await notify();
    const [item] = await api.list('/v1/operations');
    expect(item).toMatchObject({
      kind: 'unexpected_payment',
      reason: 'paid_too_late',
      conversation_id: chat.id,
    });
    await api.post(item.action.path);
    await notify();
    await toldOf(chat, 'The team will look into it');
    expect(await api.list('/v1/operations')).toEqual([]);
    expect(await api.get('/v1/products/MUG')).toMatchObject({ stock: 5, available: 5 });
  });

  test('money whose webhook never came is found when its link is ended, and goes to Operations once', async () => {
    const { api, vendors, notify, chat, passDeadlines } = await awaitingPayment();
    Object.assign(vendors.sessions[0], { status: 'complete', payment_status: 'paid' });
    await passDeadlines();
    const [item] = await api.listOf(1, '/v1/operations');
    expect(item).toMatchObject({ kind: 'unexpected_payment', reason: 'paid_too_late' });
    await api.post(item.action.path);
    await notify();
    await toldOf(chat, 'The team will look into it');
    expect(await api.list('/v1/operations')).toEqual([]);
  });

  test('under the strict preset an order and its link each wait for approval', async () => {
    const { api, vendors } = await openShop(product);
    await api.patch('/v1/project', { policy_preset: 'strict' });
    await api.put('/v1/products/MUG', MUG);
    const chat = await api.chat(ANN);
    await ask(chat, 'place_order', mugs(1));
    expect(await api.get('/v1/products/MUG')).toMatchObject({ held: 0 });
    await chat.decide('approve');
    await chat.replies(2);
    const [{ reference }] = await api.list('/v1/payments');
    await ask(chat, 'take_payment', { for: 'order', reference });
    expect(vendors.sessions).toEqual([]);
    await chat.decide('approve');
    await toldOf(chat, 'https://checkout.example/');
  });

  test("a deposit's link survives a lost answer, and its payment is told in the conversation's successor", async () => {
    const deposits = { repair: { name: 'Repair deposit', amount: 25, currency: 'EUR' } };
    const { api, vendors, notify } = await openShop(product, { deposits });
    const chat = await api.chat(ANN);
    expect(await ask(chat, 'take_payment', { for: 'deposit', reference: '' })).toContain('Repair deposit');
    vendors.mishap = () => (vendors.exchanges.length === 1 ? 'drop' : undefined);
    expect(await ask(chat, 'take_payment', { for: 'deposit', reference: 'repair' })).toMatchObject({
      amount: '25.00 EUR',
    });
    const [first, second] = product.shop.requests;
    expect(second.body).toBe(first.body);
    expect(vendors.sessions).toHaveLength(1);

    await api.post(`${chat.path}/resolve`);
    const { message } = await api.post(`${chat.path}/messages?wait=30`, { text: '["list_bookings",{}]' });
    await notify();
    await toldOf(new Chat(api, message.conversation_id), '25.00 EUR has been received');
  });

  test('a hold ends by itself after hold_seconds', async () => {
    const { api } = await openShop(product, { hold_seconds: 0.1, customer_share: 1 });
    await api.put('/v1/products/MUG', MUG);
    const chat = await api.chat(ANN);
    await chat.post(JSON.stringify(['place_order', mugs(5)]));
    await toldOf(chat, 'not paid in time');
    await api.listOf(1, '/v1/catalog-orders?status=expired');
    expect(await api.get('/v1/products/MUG')).toMatchObject({ available: 5 });
  });
});

const DATE = DateTime.now().plus({ days: 10 }).toISODate();
const at = (time: string) => `${DATE}T${time}+09:00`;
const table = (time: string, guests = 2) => ({ service: 'table', start: at(time), guests, name: 'Ann' });

async function openRestaurant(service: object = {}) {
  const shop = await openShop(product);
  const weekday = DateTime.fromISO(DATE, { locale: 'en' }).weekdayLong!.toLowerCase();
  await shop.api.patch('/v1/project', {
    timezone: 'Asia/Tokyo',
    business_hours: { weekly: { [weekday]: [{ open: '18:00', close: '21:00' }] } },
  });
  await shop.api.put('/v1/booking-services/table', {
    name: 'Table',
    duration_minutes: 60,
    capacity: 4,
    ...service,
  });
  const startsAre = (...times: string[]) =>
    eventually(() =>
      expect(shop.vendors.liveEvents.map(({ start }) => Date.parse(start.dateTime))).toEqual(
        times.map((time) => Date.parse(at(time))),
      ),
    );
  return { ...shop, startsAre };
}

describe('bookings', () => {
  test('a slot takes its capacity and no more, within opening hours and around busy times', async () => {
    const { api, vendors, startsAre } = await openRestaurant();
    vendors.busy = [{ start: at('19:30:00'), end: at('20:00:00') }];
    await Promise.all([1, 2, 3, 4].map(async () => ask(await api.chat(), 'create_booking', table('18:00'))));
    expect(await api.list('/v1/bookings?status=confirmed')).toHaveLength(2);
    await startsAre('18:00', '18:00');

    const chat = await api.chat(ANN);
    for (const time of ['17:00', '19:00', '20:30'])
      expect(await ask(chat, 'create_booking', table(time))).toContain('not available');
    expect(await ask(chat, 'check_availability', { service: 'table', date: DATE })).toEqual({
      slots: [{ start: at('20:00'), places: 4 }],
    });
  });

  test('a customer moves and cancels their own booking only, and the calendar follows through an outage', async () => {
    const { api, vendors, startsAre } = await openRestaurant();
    const [ann, bob] = [await api.chat(ANN), await api.chat(BOB)];
    vendors.mishap = ({ path }) => (path.includes('/events') ? { status: 503 } : undefined);
    const { reference } = await ask(ann, 'create_booking', { ...table('18:00', 4), notes: '<b>Nuts</b>' });
    expect(await api.listOf(1, '/v1/operations')).toMatchObject([{ kind: 'failed_errand' }]);
    vendors.mishap = undefined;
    await api.listOf(0, '/v1/operations');
    expect(vendors.liveEvents).toMatchObject([
      { attendees: [{ email: ANN.customer.email }], description: expect.not.stringContaining('<') },
    ]);

    const move = { reference, start: at('20:00') };
    expect(await ask(bob, 'move_booking', move)).toContain('no coming booking');
    expect(await ask(bob, 'cancel_booking', { reference })).toContain('no coming booking');
    expect(await ask(await api.chat(ANN), 'move_booking', move)).toMatchObject(move);
    await startsAre('20:00');
    expect(await ask(ann, 'cancel_booking', { reference })).toMatchObject({ status: 'cancelled' });
    await startsAre();
  });

  test('a booking needs approval by default, and its place is checked again when it is approved', async () => {
    const { api, startsAre } = await openRestaurant();
    await api.patch('/v1/tools/create_booking', { policy: { require_approval: null } });
    const [ann, bob] = [await api.chat(ANN), await api.chat(BOB)];
    for (const chat of [ann, bob]) await ask(chat, 'create_booking', table('18:00', 3));
    for (const chat of [ann, bob]) {
      await chat.decide('approve');
      await chat.replies(2);
    }
    expect(await bob.executions()).toMatchObject([{ error: 'slot_unavailable' }]);
    await startsAre('18:00');
  });

  test('a deposit for each guest confirms a booking, and an unpaid hold loses its place and its event', async () => {
    const deposit = { amount: 500, currency: 'JPY', per: 'guest' };
    const { api, notify, passDeadlines, startsAre } = await openRestaurant({ deposit });
    const [ann, bob] = [await api.chat(ANN), await api.chat(BOB)];
    const { reference } = await ask(ann, 'create_booking', table('18:00', 3));
    expect(await ask(ann, 'take_payment', { for: 'booking', reference })).toMatchObject({
      amount: '1500 JPY',
    });
    await notify();
    await startsAre('18:00');
    expect(await ask(bob, 'create_booking', table('19:00'))).toMatchObject({ status: 'held' });
    await startsAre('18:00', '19:00');
    await passDeadlines();
    await startsAre('18:00');
    await toldOf(ann, 'has been received');
    await toldOf(bob, 'not paid in time');

    const [lapsed, paid] = await api.list('/v1/bookings');
    expect([lapsed.status, paid.status]).toEqual(['expired', 'confirmed']);
    await api.post(`/v1/bookings/${paid.id}/cancel`);
    expect(await api.list('/v1/operations')).toMatchObject([{ reason: 'cancelled_after_payment' }]);
  });
});

test('the playground holds no stock and no slot', async () => {
  const { api } = await openRestaurant();
  await api.put('/v1/products/MUG', MUG);
  const chat = new Chat(api, (await api.post('/v1/playground/conversations', { agent: 'support' })).id);
  expect(await ask(chat, 'place_order', mugs(1))).toContain('simulation');
  expect(await ask(chat, 'create_booking', table('18:00'))).toContain('simulation');
  expect(await api.get('/v1/products/MUG')).toMatchObject({ available: 5 });
  expect([...(await api.list('/v1/bookings')), ...(await api.list('/v1/payments'))]).toEqual([]);
});

async function orderBookAndErase() {
  const shop = await openRestaurant();
  const { api, vendors, startsAre } = shop;
  await api.put('/v1/products/MUG', MUG);
  const chat = await api.chat(ANN);
  const { number } = await ask(chat, 'place_order', mugs(2));
  await ask(chat, 'take_payment', { for: 'order', reference: number });
  await ask(chat, 'create_booking', table('18:00'));
  await startsAre('18:00');
  const [{ customer_id }] = await api.list('/v1/payments');
  const exported = await api.get(`/v1/customers/${customer_id}/export`);
  await api.delete(`/v1/customers/${customer_id}`);
  await startsAre();
  await eventually(() => expect(vendors.sessions).toMatchObject([{ status: 'expired' }]));
  return { ...shop, exported };
}

test("a customer's records are exported, and erasing them frees what they held here and at the vendors", async () => {
  const { api, notify, exported } = await orderBookAndErase();
  expect(exported).toMatchObject({
    catalog_orders: [{ total: 39.98 }],
    payments: [{ status: 'due' }],
    bookings: [{ name: 'Ann' }],
  });
  expect(await api.get('/v1/products/MUG')).toMatchObject({ available: 5 });
  await notify();
  expect(await api.list('/v1/operations')).toMatchObject([{ reason: 'unknown_payment' }]);
});

describeWithShared('vendors/stripe.openapi.json', "the vendors' specs", () => {
  test('allow the requests for links and events', async () => {
    const read = (name: string) => readFileSync(sharedPath(`vendors/${name}`), 'utf8');
    const stripe = new OpenApiSpec(read('stripe.openapi.json'));
    const { vendors } = await orderBookAndErase();
    const complaints = vendors.exchanges
      .filter(({ request }) => request.path !== '/token')
      .flatMap(({ request, reply }) =>
        request.path.startsWith('/v1/')
          ? stripe.complaints(request, 'drop')
          : discoveryComplaints(read('google-calendar.discovery.json'), request, reply),
      );
    expect(complaints).toEqual([]);
  });
});
