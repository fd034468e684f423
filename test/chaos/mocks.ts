import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { MockEndpoint, type MockReply, type MockRequest } from '../support/mock-endpoint.js';
import { drop, fail, ScriptedModel, type SeenPrompt } from '../support/scripted-model.js';
import { answerTo } from './agent.js';
import { conversationOf, orderIn, type Plan, type Round, type WriteTool } from './plan.js';

export const TOOL_TIMEOUT_SECONDS = 3;

/** How the shop can treat a write: whether it acts, and what the sender learns of that. */
const SHOP_FATES = {
  answer: { weight: 72, acts: true, says: 'done', reply: {} },
  delay: { weight: 10, acts: true, says: 'done', reply: {}, waitMs: 1500 },
  throttle: { weight: 3, acts: false, says: 'later', reply: { status: 429 } },
  refuse: { weight: 3, acts: false, says: 'no', reply: { status: 422 } },
  dropBefore: { weight: 2, acts: false, says: 'nothing', reply: 'drop' },
  dropAfter: { weight: 4, acts: true, says: 'nothing', reply: 'drop' },
  failBefore: { weight: 2, acts: false, says: 'nothing', reply: { status: 503 } },
  failAfter: { weight: 2, acts: true, says: 'nothing', reply: { status: 500 } },
  hang: { weight: 2, acts: true, says: 'nothing', reply: 'drop', waitMs: TOOL_TIMEOUT_SECONDS * 1000 + 500 },
} as const;
const SHOP_WEIGHTS = Object.fromEntries(
  Object.entries(SHOP_FATES).map(([fate, { weight }]) => [fate, weight]),
);

export interface Write {
  tool: WriteTool;
  key: string;
  body: { order_id: string; amount: number; email: string };
  at: number;
  acted: boolean;
  says: (typeof SHOP_FATES)[keyof typeof SHOP_FATES]['says'];
}

export interface Push {
  id: string;
  conversation_id: string;
  text: string;
  /** The customer got it, whatever the sender was told. */
  received: boolean;
}

/** The model, the shop and the channel. They misbehave by the seed, and keep their own ledger. */
export class Mocks extends EventEmitter<Record<Round['trigger'], [conversation: number]>> {
  readonly writes: Write[] = [];
  readonly pushes: Push[] = [];
  readonly mishaps = { model: 0, shop: 0, channel: 0 };
  lastCalledAt = performance.now();
  /** Set once the faults are over. */
  behave = false;
  model!: ScriptedModel;
  endpoint!: MockEndpoint;
  private readonly tries = new Map<string, number>();

  constructor(private readonly plan: Plan) {
    super();
  }

  async start() {
    [this.model, this.endpoint] = await Promise.all([ScriptedModel.start(), MockEndpoint.start()]);
    this.model.respond((prompt) => this.complete(prompt));
    this.endpoint.respond((request) => {
      if (request.path === '/channel') return this.push(request);
      return request.method === 'GET' ? { json: { status: 'paid' } } : this.write(request);
    });
  }

  async close() {
    await Promise.all([this.model.close(), this.endpoint.close()]);
  }

  private async complete(prompt: SeenPrompt) {
    const order = orderIn(prompt.lastCustomerText);
    const label = this.nextTry(`model ${order}`);
    const fate = this.fate('model', order, label, { answer: 88, delay: 6, drop: 3, fail: 3 });
    if (fate === 'drop') return drop();
    if (fate === 'fail') return fail(503);
    if (fate === 'delay') await sleep(1500);
    return answerTo(prompt, this.plan, label);
  }

  private async write({ path, headers, json }: MockRequest): Promise<MockReply> {
    const body = json as Write['body'];
    const tool = path.slice(1) as WriteTool;
    const key = String(headers['idempotency-key']);
    const name = this.fate('shop', body.order_id, this.nextTry(`shop ${body.order_id}`), SHOP_WEIGHTS);
    const fate = SHOP_FATES[name as keyof typeof SHOP_FATES];
    const remembered = tool === 'credit' && this.writes.some((write) => write.key === key && write.acted);
    this.writes.push({
      tool,
      key,
      body,
      at: performance.now(),
      acted: fate.acts && !remembered,
      says: fate.says,
    });
    if ('waitMs' in fate) await sleep(fate.waitMs);
    return fate.reply;
  }

  private async push({ json }: MockRequest): Promise<MockReply> {
    const { data } = json as { data: Omit<Push, 'received'> };
    const order = orderIn(data.text);
    const label = this.nextTry(`channel ${order}`);
    const fate = this.fate('channel', order, label, { answer: 80, delay: 5, drop: 5, fail: 10 });
    this.pushes.push({ ...data, received: fate !== 'fail' });
    if (fate === 'delay') await sleep(1500);
    return fate === 'drop' ? 'drop' : { status: fate === 'fail' ? 503 : 200 };
  }

  private nextTry(what: string) {
    const count = (this.tries.get(what) ?? 0) + 1;
    this.tries.set(what, count);
    return `${what} try ${count}`;
  }

  private fate<Fate extends string>(
    mock: Round['trigger'],
    order: string,
    label: string,
    weights: Record<Fate, number>,
  ) {
    this.lastCalledAt = performance.now();
    this.emit(mock, conversationOf(order));
    const fate = this.behave ? 'answer' : this.plan.dice.pick(weights, label);
    if (fate !== 'answer') this.mishaps[mock]++;
    return fate;
  }
}
