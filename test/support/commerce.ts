import { createHmac } from 'node:crypto';
import type { VendorRequest } from '../connectors/fixture.js';
import { Api, type Chat, type Json } from './api.js';
import type { MockReply, MockRequest } from './mock-endpoint.js';
import type { Product } from './product.js';
import { call, recite } from './scripted-model.js';

const WEBHOOK_SECRET = 'whsec_shop';
const TOOLS = ['search_products', 'place_order', 'cancel_unpaid_order', 'take_payment', 'lookup_order'];
const BOOKING_WRITES = ['create_booking', 'move_booking', 'cancel_booking'];

/** Stripe Checkout and Google Calendar, with the state that they keep. */
class Vendors {
  readonly exchanges: { request: VendorRequest; reply: MockReply }[] = [];
  readonly sessions: Json[] = [];
  readonly events = new Map<string, Json>();
  busy: { start: string; end: string }[] = [];
  /** May replace an answer, after the vendor has acted. */
  mishap?: (request: MockRequest) => MockReply | undefined;

  answer = (received: MockRequest) => {
    const form = received.json ? {} : Object.fromEntries(new URLSearchParams(received.body));
    const request = { ...received, form };
    const reply = request.path.startsWith('/v1/') ? this.#stripe(request) : this.#google(request);
    this.exchanges.push({ request, reply });
    return this.mishap?.(received) ?? reply;
  };

  #stripe({ path, form, headers }: VendorRequest): MockReply {
    const key = headers['idempotency-key'];
    const known = this.sessions.find((each) => (key ? each.key === key : path.split('/').includes(each.id)));
    if (known?.status === 'complete')
      return path.endsWith('/expire') ? { status: 400, json: { error: {} } } : { json: known };
    if (known) return { json: Object.assign(known, path.endsWith('/expire') && { status: 'expired' }) };
    const id = `cs_test_${this.sessions.length + 1}`;
    this.sessions.push({
      id,
      key,
      url: `https://checkout.example/${id}`,
      status: 'open',
      payment_status: 'unpaid',
      client_reference_id: form.client_reference_id,
      metadata: { countersign_project: form['metadata[countersign_project]'] },
      amount_total: Number(form['line_items[0][price_data][unit_amount]']),
      currency: form['line_items[0][price_data][currency]'],
    });
    return { json: this.sessions.at(-1) };
  }

  #google({ method, path, json }: Json): MockReply {
    if (path === '/token') return { json: { access_token: 'google-access', expires_in: 3599 } };
    if (path.endsWith('/freeBusy')) {
      const opaque = this.liveEvents
        .filter(({ transparency }) => transparency !== 'transparent')
        .map(({ start, end }) => ({ start: start.dateTime, end: end.dateTime }));
      return { json: { calendars: { primary: { busy: [...this.busy, ...opaque] } } } };
    }
    const id = json?.id ?? path.split('/').at(-1);
    const event = this.events.get(id);
    if (method === 'POST') {
      if (event) return { status: 409, json: { error: { errors: [{ reason: 'duplicate' }] } } };
      this.events.set(id, { ...json, status: 'confirmed' });
      return { json: this.events.get(id) };
    }
    if (!event) return { status: 404 };
    Object.assign(event, method === 'DELETE' ? { status: 'cancelled' } : json);
    return method === 'DELETE' ? { status: 204 } : { json: event };
  }

  get liveEvents() {
    return [...this.events.values()].filter(({ status }) => status !== 'cancelled');
  }
}

/** A project that sells and books. Its model calls the tool that the customer names, and repeats what it learns. */
export async function openShop(product: Product, payments: object = {}) {
  const vendors = new Vendors();
  product.shop.respond(vendors.answer);
  product.model.respond(({ last }) =>
    last.kind === 'customer' ? call(...(JSON.parse(last.text) as [string, object])) : recite(last),
  );
  const tools = [...TOOLS, ...BOOKING_WRITES, 'check_availability', 'list_bookings'];
  const api = await product.project({ agent: { tools } });
  const connect = (slug: string, credentials: object) =>
    api.put(`/v1/connections/${slug}`, { integration: slug, credentials, base_url: product.shop.url });
  await connect('stripe', { api_key: 'sk_test_shop', webhook_secret: WEBHOOK_SECRET });
  await connect('google-calendar', {
    client_id: 'app',
    client_secret: 'google-secret',
    refresh_token: 'google-refresh',
  });
  await api.patch('/v1/project', {
    calendar_connection: 'google-calendar',
    payments: { connection: 'stripe', success_url: 'https://shop.example/thanks', ...payments },
  });
  for (const tool of BOOKING_WRITES)
    await api.patch(`/v1/tools/${tool}`, { policy: { require_approval: false } });

  /** Sends a signed event about the newest session, paid unless `changes` say otherwise. Returns the status. */
  async function notify(changes: object = {}, type = 'completed', secret = WEBHOOK_SECRET) {
    const object = { ...vendors.sessions.at(-1), payment_status: 'paid', ...changes };
    const body = JSON.stringify(
      { type: `checkout.session.${type}`, data: { object }, note: 'café' },
      null,
      2,
    );
    const time = Math.floor(Date.now() / 1000);
    const signature = createHmac('sha256', secret).update(`${time}.${body}`).digest('hex');
    const headers = { 'stripe-signature': `t=${time},v1=${signature}` };
    return (await new Api(api.baseUrl).send('POST', `/v1/payments/stripe/${api.slug}/stripe`, body, headers))
      .status;
  }
  const passDeadlines = () =>
    product.db.query(
      'UPDATE payments SET due_by = now() WHERE project_id = (SELECT id FROM projects WHERE slug = $1)',
      [api.slug],
    );
  return { api, vendors, notify, passDeadlines };
}

/** A tool's result: parsed if it is JSON, and otherwise the words of its refusal. */
export async function ask(chat: Chat, tool: string, args: object = {}): Promise<Json> {
  const text = (await chat.say(JSON.stringify([tool, args]))).at(-1)!;
  return text.startsWith('{') ? JSON.parse(text) : text;
}
