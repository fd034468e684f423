import { eventually } from './eventually.js';

/* eslint-disable @typescript-eslint/no-explicit-any -- answers are checked by assertions, not by types */
export type Json = any;

/** A caller with one key. `get`, `post` and the like return the body and throw on an error status. */
export class Api {
  constructor(
    readonly baseUrl: () => string,
    readonly key?: string,
  ) {}

  /** Never throws on a status. A string body is sent as it is. */
  async send(method: string, path: string, body?: unknown, headers: Record<string, string> = {}) {
    const response = await fetch(this.baseUrl() + path, {
      method,
      headers: {
        ...(this.key && { authorization: `Bearer ${this.key}` }),
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...headers,
      },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = /\bjson\b/.test(response.headers.get('content-type') ?? '');
    return {
      status: response.status,
      headers: response.headers,
      text,
      body: (isJson ? JSON.parse(text) : undefined) as Json,
    };
  }

  get = (path: string) => this.#expectOk('GET', path);
  post = (path: string, body?: unknown) => this.#expectOk('POST', path, body);
  put = (path: string, body: unknown) => this.#expectOk('PUT', path, body);
  patch = (path: string, body: unknown) => this.#expectOk('PATCH', path, body);
  delete = (path: string) => this.#expectOk('DELETE', path);

  /** Every item of a list, across its pages. */
  async list(path: string) {
    const items: Json[] = [];
    for (let cursor = ''; ;) {
      const page = await this.get(`${path}${path.includes('?') ? '&' : '?'}limit=200${cursor}`);
      items.push(...page.data);
      if (!page.next_cursor) return items;
      cursor = `&cursor=${page.next_cursor}`;
    }
  }

  /** Waits until a list has exactly `count` items. */
  listOf(count: number, path: string) {
    return eventually(async () => {
      const items = await this.list(path);
      if (items.length !== count)
        throw new Error(`Expected ${count} of ${path}, but got ${JSON.stringify(items)}`);
      return items;
    });
  }

  async withRole(role: string, name = role) {
    return new Api(this.baseUrl, (await this.post('/v1/keys', { name, role })).key);
  }

  /** Starts a conversation with the agent `support`. */
  async chat(fields: object = {}) {
    return new Chat(this, (await this.post('/v1/conversations', { agent: 'support', ...fields })).id);
  }

  async #expectOk(method: string, path: string, body?: unknown): Promise<Json> {
    const response = await this.send(method, path, body);
    if (response.status >= 300) throw new Error(`${method} ${path}: ${response.status} ${response.text}`);
    return response.body;
  }
}

export class Chat {
  readonly path: string;

  constructor(
    readonly api: Api,
    readonly id: string,
  ) {
    this.path = `/v1/conversations/${id}`;
  }

  /** Sends a message, waits for the turn to end, and returns the replies' texts. */
  async say(text: string): Promise<string[]> {
    const { status, body } = await this.api.send('POST', `${this.path}/messages?wait=45`, { text });
    if (status !== 200) throw new Error(`The turn did not end: ${status} ${JSON.stringify(body)}`);
    return body.replies.map((reply: Json) => reply.text);
  }

  /** Sends a message without waiting. */
  post = (text: string) => this.api.post(`${this.path}/messages`, { text });
  get = () => this.api.get(this.path);
  state = () => this.api.get(`${this.path}/state`);
  messages = () => this.api.list(`${this.path}/messages`);

  /** Oldest first. */
  executions = async () => (await this.api.list(`/v1/executions?conversation=${this.id}`)).reverse();

  /** The texts of the agent's replies, once there are `count` of them. */
  replies(count: number): Promise<string[]> {
    return eventually(async () => {
      const texts = (await this.messages())
        .filter(({ role }) => role === 'assistant')
        .map(({ text }) => text);
      if (texts.length !== count)
        throw new Error(`Expected ${count} replies, but got ${JSON.stringify(texts)}`);
      return texts;
    });
  }

  /** The pending approvals, oldest first, once there are `count` of them. */
  async approvals(count = 1) {
    return (await this.api.listOf(count, `/v1/approvals?status=pending&conversation=${this.id}`)).reverse();
  }

  /** Decides the one pending approval. */
  async decide(verdict: 'approve' | 'deny', remarks?: object) {
    const [approval] = await this.approvals();
    return this.api.post(`/v1/approvals/${approval.id}/${verdict}`, remarks);
  }
}
