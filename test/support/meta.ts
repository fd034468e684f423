import { createHmac, randomUUID } from 'node:crypto';
import { expect } from '@jest/globals';
import { Chat, type Api, type Json } from './api.js';
import { eventually } from './eventually.js';
import type { MockReply, MockRequest } from './mock-endpoint.js';
import type { Product } from './product.js';

export const META_TYPES = ['whatsapp', 'facebook', 'instagram'] as const;
export type MetaType = (typeof META_TYPES)[number];

export const SECRETS = { access_token: 'EAAtoken', app_secret: 'app-secret', verify_token: 'verify-me' };
export const ACCOUNT = '106540352242922';
export const PHONE = '447700900123';
export const USER = 'US.13491208655302741918';

const FITS: Record<MetaType, (text: string) => boolean> = {
  whatsapp: (text) => text.length <= 4096,
  facebook: (text) => text.length < 2000,
  instagram: (text) => Buffer.byteLength(text) <= 1000,
};

export const graphError = (code: number, error_subcode?: number, status = 400): MockReply => ({
  status,
  json: { error: { message: 'Refused', type: 'OAuthException', code, error_subcode, fbtrace_id: 'A1' } },
});

/** Meta escapes what JSON need not, and signs the result. */
export const metaJson = (value: unknown) =>
  JSON.stringify(value).replace(
    /[<\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

export const signature = (body: string, secret = SECRETS.app_secret) =>
  `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`;

interface Sent {
  id: string;
  text?: string;
  body: Json;
}

interface Details {
  id?: string;
  at?: number;
  user?: string;
  phone?: string | null;
  /** In place of the text's fields. */
  fields?: object;
}

/** Meta's side of one channel: the webhooks that it sends, and a Graph API that keeps to its limits. */
export class Meta {
  /** What the customer has been sent. */
  readonly sent: Sent[] = [];
  /** Answers in Meta's place. `accept` takes the message, and gives the answer that would say so. */
  answer: (accept: () => MockReply, text?: string) => MockReply | Promise<MockReply> = (accept) => accept();

  private constructor(
    readonly type: MetaType,
    readonly api: Api,
    readonly channel: Json,
  ) {}

  /** Adds a channel named `meta`, whose Graph API is the product's mock shop. */
  static async connect(product: Product, api: Api, type: MetaType, fields: object = {}) {
    const base_url = `${product.shop.url}/v23.0`;
    const body = {
      type,
      agent: 'support',
      account_id: ACCOUNT,
      ...SECRETS,
      base_url,
      quiet_seconds: 0,
      ...fields,
    };
    const meta = new Meta(type, api, await api.put('/v1/channels/meta', body));
    product.shop.respond((request) =>
      request.path.startsWith('/v23.0') ? meta.#serve(request) : { json: { ok: true } },
    );
    return meta;
  }

  get texts() {
    return this.sent.map(({ text }) => text);
  }

  message(
    text: string,
    { id = `in.${randomUUID()}`, at = Date.now(), user = USER, phone = PHONE, fields }: Details = {},
  ) {
    if (this.type !== 'whatsapp')
      return this.event({ message: { mid: id, ...(fields ?? { text }) } }, at, user);
    const from = phone ?? undefined;
    return this.#change({
      contacts: [{ wa_id: from, user_id: user, profile: { name: 'Kim' } }],
      messages: [
        {
          from,
          from_user_id: user,
          id,
          timestamp: seconds(at),
          ...(fields ?? { type: 'text', text: { body: text } }),
        },
      ],
    });
  }

  echo(text: string, id = `out.${randomUUID()}`) {
    const at = Date.now();
    if (this.type === 'whatsapp') {
      const echo = {
        from: '15550783881',
        to: PHONE,
        id,
        timestamp: seconds(at),
        type: 'text',
        text: { body: text },
      };
      return this.#change({ message_echoes: [echo] }, 'smb_message_echoes');
    }
    return this.event({
      sender: { id: ACCOUNT },
      recipient: { id: USER },
      message: { is_echo: true, mid: id, text },
    });
  }

  status(id: string, status: string, code?: number) {
    const recipient = { recipient_id: PHONE, recipient_user_id: USER };
    return this.#change({
      statuses: [{ id, status, timestamp: seconds(Date.now()), ...recipient, errors: code && [{ code }] }],
    });
  }

  event(fields: object, at = Date.now(), user = USER) {
    return {
      id: ACCOUNT,
      time: at,
      messaging: [{ sender: { id: user }, recipient: { id: ACCOUNT }, timestamp: at, ...fields }],
    };
  }

  /** What Meta reports once it has taken a message. */
  receipt({ id, text = '' }: Sent) {
    return this.type === 'whatsapp' ? this.status(id, 'sent') : this.echo(text, id);
  }

  envelope(...entry: object[]) {
    const object = { whatsapp: 'whatsapp_business_account', facebook: 'page', instagram: 'instagram' }[
      this.type
    ];
    return metaJson({ object, entry });
  }

  async deliver(body: string, signed = signature(body)) {
    const url = this.api.baseUrl() + new URL(this.channel.inbound_url).pathname;
    const headers = { 'content-type': 'application/json', 'x-hub-signature-256': signed };
    const response = await fetch(url, { method: 'POST', headers, body });
    await response.arrayBuffer();
    return response.status;
  }

  async post(...entries: object[]) {
    expect(await this.deliver(this.envelope(...entries))).toBe(200);
  }

  /** The customer writes, in what is then the project's only open conversation. */
  async write(text: string, details?: Details) {
    await this.post(this.message(text, details));
    return this.chat();
  }

  async chat(status = 'active') {
    const [{ id }] = await this.api.listOf(1, `/v1/conversations?status=${status}`);
    return new Chat(this.api, id);
  }

  hasSent(count: number) {
    return eventually(() => expect(this.sent).toHaveLength(count));
  }

  #change(value: object, field = 'messages') {
    const metadata = { display_phone_number: '15550783881', phone_number_id: ACCOUNT };
    return { id: 'waba', changes: [{ field, value: { messaging_product: 'whatsapp', metadata, ...value } }] };
  }

  #serve({ path, headers, json }: MockRequest) {
    const body = json as Json;
    const text = body.text?.body ?? body.message?.text;
    if (headers.authorization !== `Bearer ${SECRETS.access_token}`) return graphError(190, undefined, 401);
    const isAddressed =
      this.type === 'whatsapp' ? (body.to?.startsWith('+') ?? body.recipient) : body.recipient?.id;
    const hasContent = body.template ?? (text && text.isWellFormed() && FITS[this.type](text));
    if (!/^\/v23\.0\/\d+\/messages$/.test(path) || !isAddressed || !hasContent) return graphError(100);

    return this.answer(() => {
      const id = `out.${randomUUID()}`;
      this.sent.push({ id, text, body });
      return {
        json:
          this.type === 'whatsapp'
            ? { messaging_product: 'whatsapp', messages: [{ id }] }
            : { recipient_id: body.recipient.id, message_id: id },
      };
    }, text);
  }
}

const seconds = (ms: number) => String(Math.floor(ms / 1000));

/** Waits until every update that was accepted has been handled. */
export function updatesHandled(product: Product) {
  return eventually(async () =>
    expect((await product.db.query('SELECT FROM meta_updates WHERE body IS NOT NULL')).rowCount).toBe(0),
  );
}
