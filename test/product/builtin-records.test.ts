import { describe, expect, test } from '@jest/globals';
import { Chat } from '../support/api.js';
import { order, useTool, withoutApproval } from '../support/builtin-tools.js';
import { useProduct, verified } from '../support/product.js';

const product = useProduct();
const ANN = 'ann@example.com';
const BOB = 'bob@example.com';

const projectWith = (...tools: string[]) => product.project({ agent: { tools } });
const use = (chat: Chat, name: string, args?: object, text?: string) =>
  useTool(product, chat, name, args, text);
const prompts = () => JSON.stringify(product.model.requests);

describe('lookup_order', () => {
  const lookup = (chat: Chat, order_number?: string, email?: string) =>
    use(chat, 'lookup_order', { order_number, email });

  test('an order pushed before its customer existed is found however they type its number', async () => {
    const api = await projectWith('lookup_order');
    const service = await api.withRole('service');
    await service.put('/v1/orders/%23AB1001', order({ email: 'Ann@Example.com' }, { status: 'new' }));
    await service.put('/v1/orders/AB1001', order({ email: 'Ann@Example.com' }));
    await service.put('/v1/orders/7', order({ phone: '+1 555 0100' }, { placed_at: '2020-01-01T00:00:00Z' }));
    await service.put('/v1/orders/8', order({ email: BOB }));

    const chat = await service.chat({ customer: { email: ANN, phone: '15550100', verified: true } });
    for (const typed of ['#AB1001', 'ab1001']) {
      expect(JSON.parse(await lookup(chat, typed))).toMatchObject({
        status: 'paid',
        items: [{ name: 'Walnut desk' }],
        shipping: { tracking_number: 'TRACK-77' },
      });
    }
    expect(JSON.parse(await lookup(chat, '')).orders).toMatchObject([{ number: 'AB1001' }, { number: '7' }]);
    await service.put('/v1/orders/9', order({ email: ANN }));
    const first = await service.get(`/v1/orders?customer=${ANN}&limit=1`);
    const rest = await service.get(`/v1/orders?customer=${ANN}&cursor=${first.next_cursor}`);
    expect([...first.data, ...rest.data]).toMatchObject([{ number: '9' }, { number: 'AB1001' }]);
  });

  test("nothing of another customer's order is revealed, by its number or by claiming their email", async () => {
    const api = await projectWith('lookup_order', 'get_customer_profile', 'search_tickets');
    await api.put('/v1/orders/1001', order({ email: ANN }));
    await api.chat({ customer: { email: ANN, name: 'Ann Owner', verified: true } });

    const bob = await api.chat(verified(BOB));
    const missing = await lookup(bob, '9999');
    expect(await lookup(bob, '1001')).toBe(missing);
    expect(await lookup(bob, '1001', ANN)).toBe(missing);

    const claimant = await api.chat({ customer: { email: ANN } });
    expect(await lookup(claimant, '1001', ANN)).toContain('verified first');
    expect(await lookup(claimant)).toContain('verified first');
    expect(await use(claimant, 'get_customer_profile')).toContain('verified first');
    expect(await use(claimant, 'search_tickets')).toContain('verified first');

    const insider = await api.chat({ customer: { external_id: 'u2', verified: true } });
    await api.patch(`/v1/customers/${(await insider.get()).customer.id}`, { email: ANN });
    expect(await lookup(insider, '1001')).toBe(missing);

    const elsewhere = await projectWith('lookup_order');
    expect(await lookup(await elsewhere.chat(verified(ANN)), '1001')).toBe(missing);
    expect((await elsewhere.send('GET', '/v1/orders/1001')).status).toBe(404);
    expect(prompts()).not.toMatch(/Walnut|TRACK-77|in transit|Elm Road|Ann Owner/);
  });

  test('a guest gets the shipping status alone, and new conversations bring no new tries', async () => {
    const api = await projectWith('lookup_order');
    await api.patch('/v1/project', { guest_order_check: true });
    await api.put('/v1/orders/1001', order({ email: ANN }));
    const guest = async (number: string, email: string) => lookup(await api.chat(), number, email);

    expect(await guest('#1001', 'ANN@example.com')).toBe('{"shipping_status":"in transit"}');
    const missing = await guest('9999', ANN);
    for (const typed of ['1001', '# 1001', '##1001', '１００１'])
      expect(await guest(typed, BOB)).toBe(missing);
    expect(await guest('1001', ANN)).toContain('Too many guest checks');
    expect(await lookup(await api.chat(verified(ANN)), '1001')).toContain('Walnut desk');
  });

  test("a project's own tool of the same name takes its place until it is deleted", async () => {
    const api = await product.project({ tools: { lookup_order: product.lookupTool() } });
    await use(await api.chat(), 'lookup_order', { order_id: 'A1' });
    expect(product.shop.requests).toHaveLength(1);
    await api.delete('/v1/tools/lookup_order');
    expect(await api.get('/v1/tools/lookup_order')).toMatchObject({ type: 'builtin' });
  });

  test('an order that nobody could own is refused, and a deleted one is gone', async () => {
    const api = await projectWith();
    expect((await api.send('PUT', '/v1/orders/1', order({}))).body).toMatchObject({ field: 'customer' });
    expect((await api.send('PUT', '/v1/orders/%23', order({ email: ANN }))).body).toMatchObject({
      field: 'number',
    });
    await api.put('/v1/orders/1', order({ email: ANN }));
    expect((await (await api.withRole('support')).send('DELETE', '/v1/orders/1')).status).toBe(403);
    await api.delete('/v1/orders/1');
    expect(await api.list('/v1/orders')).toEqual([]);
  });
});

describe('profiles', () => {
  test('the model sees only the fields that the project allows', async () => {
    const api = await projectWith('get_customer_profile');
    const attributes = { plan: 'gold', risk: 9, trial: true };
    const { id } = await api.post('/v1/customers', { email: ANN, name: 'Ann', verified: true, attributes });
    const patched = await api.patch(`/v1/customers/${id}`, { attributes: { trial: null } });
    expect(patched.attributes).toEqual({ plan: 'gold', risk: 9 });

    const chat = await api.chat(verified(ANN));
    expect(JSON.parse(await use(chat, 'get_customer_profile'))).toEqual({ name: 'Ann', email: ANN });
    await api.patch('/v1/project', { profile_fields: ['attributes.plan'] });
    expect(JSON.parse(await use(chat, 'get_customer_profile'))).toEqual({ 'attributes.plan': 'gold' });
  });

  test('an update takes only what the customer wrote, and waits for approval', async () => {
    const chat = await (await projectWith('update_customer_profile')).chat(verified(ANN));
    const update = (args: object, text: string) => use(chat, 'update_customer_profile', args, text);
    expect(await update({ name: 'Ann Lee', phone: '5550100' }, 'I am Ann Lee')).toContain(
      'did not write this phone',
    );
    expect(await update({ name: 'Ann Lee', phone: '5550100' }, 'on 555-0100')).toContain(
      'approval is pending',
    );
    expect((await chat.get()).customer.name).toBeNull();

    await chat.decide('approve');
    await chat.replies(3);
    expect((await chat.get()).customer).toMatchObject({
      name: 'Ann Lee',
      phone: '5550100',
      verified_identifiers: ['email'],
    });
  });

  test("a new email neither locks the customer out nor touches its real owner's record", async () => {
    const api = await projectWith('update_customer_profile', 'lookup_order');
    await withoutApproval(api, 'update_customer_profile');
    await api.put('/v1/orders/1', order({ email: BOB }));
    const bob = await api.post('/v1/customers', { email: BOB, name: 'Bob', verified: true });
    const chat = await api.chat(verified(ANN));

    expect(await use(chat, 'update_customer_profile', { email: BOB }, `Use ${BOB}`)).toContain('unverified');
    expect(await use(chat, 'lookup_order', { order_number: '1' })).toContain('No order');
    await use(
      await api.chat({ customer: { email: BOB } }),
      'update_customer_profile',
      { name: 'Eve' },
      'I am Eve',
    );

    const { customer } = await chat.get();
    expect(customer).toMatchObject({ email: ANN, verified: true, pending: { email: BOB } });
    expect((await (await api.chat(verified(ANN))).get()).customer.id).toBe(customer.id);
    expect((await (await api.chat(verified(BOB))).get()).customer).toEqual(bob);
    const taken = await api.send('PATCH', `/v1/customers/${customer.id}`, { email: BOB, verified: true });
    expect(taken.body).toMatchObject({ code: 'identifier_taken', field: 'email' });
  });
});

describe('tickets', () => {
  const BROKEN = { subject: 'Broken leg', description: 'The desk wobbles' };

  test('a ticket needs approval, and the open one is returned until it is closed', async () => {
    const api = await projectWith('create_support_ticket');
    const chat = await api.chat(verified(ANN));
    expect(await use(chat, 'create_support_ticket', BROKEN)).toContain('approval is pending');
    expect(await api.list('/v1/tickets')).toEqual([]);
    await chat.decide('approve');
    await chat.replies(2);
    const [ticket] = await api.listOf(1, `/v1/tickets?customer=${ANN}`);
    expect(ticket).toMatchObject({ ...BROKEN, status: 'open', conversation_id: chat.id });

    await withoutApproval(api, 'create_support_ticket');
    const later = await api.chat(verified(ANN));
    const scratch = { subject: 'Scratch', description: 'On the top' };
    expect(await use(later, 'create_support_ticket', scratch)).toContain(ticket.id);
    expect((await api.patch(`/v1/tickets/${ticket.id}`, { status: 'closed' })).follow_ups).toEqual([scratch]);
    expect(await use(later, 'create_support_ticket', scratch)).toContain('A new ticket');
    expect((await (await projectWith()).send('GET', `/v1/tickets/${ticket.id}`)).status).toBe(404);
  });

  test("a search finds this customer's tickets and conversations, and no notes", async () => {
    const api = await projectWith('search_tickets', 'add_label');
    const earlier = await api.chat(verified(ANN));
    await use(earlier, 'add_label', { label: 'desk-grumbler' }, 'My desk came late');
    await use(await api.chat(verified(BOB)), 'add_label', { label: 'x' }, 'My desk is purple');
    const customer_id = (await earlier.get()).customer.id;
    await api.post('/v1/tickets', { customer_id, ...BROKEN });
    await api.post('/v1/tickets', { customer_id, subject: 'Invoice', description: 'Wrong VAT' });
    await api.post(`${earlier.path}/notes`, { text: 'desk fraud suspected' });
    await api.post(`/v1/customers/${customer_id}/notes`, { text: 'desk fraud suspected' });

    const result = await use(await api.chat(verified(ANN)), 'search_tickets', { query: 'Desk fraud' });
    expect(JSON.parse(result)).toMatchObject({
      tickets: [{ status: 'open', excerpts: [{ text: 'Broken leg: The desk wobbles' }] }],
      conversations: [{ excerpts: [{ from: 'customer', text: 'My desk came late' }, { text: 'Noted.' }] }],
    });
    expect(result).not.toMatch(/fraud|purple|grumbler/);
  });
});

describe('housekeeping', () => {
  test('notes are for the team, and are in no message or event', async () => {
    const api = await projectWith('add_private_note', 'add_contact_note');
    const service = await api.withRole('service');
    const chat = await service.chat(verified(ANN));
    await use(chat, 'add_private_note', { text: 'secret one' });
    await use(chat, 'add_contact_note', { text: 'secret two' });
    await api.post(`${chat.path}/notes`, { text: 'secret three' });
    await use(chat, 'add_private_note', { text: 'secret four' }, 'Last words');

    const contactNotes = `/v1/customers/${(await chat.get()).customer.id}/notes`;
    const notes = await api.list(`${chat.path}/notes`);
    expect(notes.map(({ text }) => text)).toEqual(['secret one', 'secret three', 'secret four']);
    const [note] = await api.list(contactNotes);
    expect(note).toMatchObject({ text: 'secret two', author: 'support' });
    for (const path of [contactNotes, `${chat.path}/notes`])
      expect((await service.send('GET', path)).status).toBe(403);
    await api.delete(`${contactNotes}/${note.id}`);
    expect(await api.list(contactNotes)).toEqual([]);

    const stream = await fetch(`${product.server.url}${chat.path}/events`, {
      headers: { authorization: `Bearer ${service.key}` },
    });
    let events = '';
    for await (const text of stream.body!.pipeThrough(new TextDecoderStream())) {
      events += text;
      if (/Last words[^]*Noted/.test(events)) break;
    }
    expect(events + JSON.stringify([await chat.messages(), await chat.get()])).not.toContain('secret');
    expect(prompts()).not.toContain('secret three');
  });

  test('the customer hears nothing of a note that waited for approval, however it ends', async () => {
    const api = await projectWith('add_private_note');
    await api.patch('/v1/tools/add_private_note', { policy: { require_approval: true } });
    const chat = await api.chat();
    for (const [verdict, status] of [
      ['deny', 'denied'],
      ['approve', 'succeeded'],
    ] as const) {
      expect(await use(chat, 'add_private_note', { text: verdict })).toContain('Do not mention it');
      await chat.decide(verdict);
      await api.listOf(1, `/v1/executions?status=${status}`);
    }
    await use(chat, 'add_private_note', { text: 'last' });
    expect(await api.list(`${chat.path}/notes`)).toMatchObject([{ text: 'approve' }]);
    expect(prompts()).not.toContain('Your earlier');
  });

  test('labels are cleaned and bounded, and the priority is set', async () => {
    const api = await projectWith('add_label', 'update_priority');
    const chat = await api.chat();
    for (const label of ['Billing Issue!', 'billing-issue\u0000']) await use(chat, 'add_label', { label });
    for (const label of [ANN, '555 010 2030'])
      expect(await use(chat, 'add_label', { label })).toContain('must name a topic');
    await use(chat, 'update_priority', { priority: 'urgent' });
    expect(await chat.get()).toMatchObject({ labels: ['billing-issue'], priority: 'urgent' });

    await api.patch(chat.path, { labels: Array.from({ length: 20 }, (_, n) => `topic ${n}`) });
    expect(await use(chat, 'add_label', { label: 'more' })).toContain('at most 20');
    expect((await api.send('PATCH', chat.path, { labels: ['!!'] })).body.field).toBe('labels.0');
  });

  test('after the agent resolves a conversation and says goodbye, the next message starts fresh', async () => {
    const api = await projectWith('resolve_conversation');
    const chat = await api.chat();
    await use(chat, 'resolve_conversation', {}, 'That is all');
    expect(await chat.replies(1)).toEqual(['Noted.']);
    expect((await chat.get()).status).toBe('resolved');

    await use(chat, 'resolve_conversation', {}, 'One more thing');
    expect(JSON.stringify(product.model.requests.at(-1))).not.toContain('That is all');
    expect(await api.list('/v1/conversations')).toHaveLength(2);
  });
});

test('the playground labels its own conversation, and opens no real ticket', async () => {
  const api = await projectWith('add_label', 'create_support_ticket');
  await withoutApproval(api, 'create_support_ticket');
  const { id } = await api.post('/v1/playground/conversations', { agent: 'support', ...verified(ANN) });
  const chat = new Chat(api, id);
  await use(chat, 'add_label', { label: 'trial' });
  expect(await use(chat, 'create_support_ticket', { subject: 'A', description: 'B' })).toContain(
    'simulation',
  );
  expect((await chat.get()).labels).toEqual(['trial']);
  expect(await api.list('/v1/tickets')).toEqual([]);
});

test('without a mail server, the tools that need one say so', async () => {
  const chat = await (await projectWith('verify_customer', 'request_callback')).chat();
  const callback = { name: 'Ann', phone: '5550100', need: 'Help' };
  expect(await use(chat, 'verify_customer', { email: ANN }, ANN)).toContain('SMTP_URL');
  expect(await use(chat, 'request_callback', callback, '5550100')).toContain('SMTP_URL');
});
