import { setTimeout as sleep } from 'node:timers/promises';
import type { Api, Json } from '../support/api.js';
import type { Write } from './mocks.js';
import { customerOf, type Plan, type Request } from './plan.js';

export interface Decision {
  /** As the list showed it. */
  approval: Json;
  verdict: Request['verdict'];
  at: number;
  /** What the API answered: the approval's status, or the one that stood in the way. */
  answer?: string;
}

/** The customers, the manager and the operator. They use the public API alone, and note what it accepted. */
export class People {
  /** Each conversation's id, by its number in the plan. */
  readonly conversations: string[] = [];
  readonly accepted: Request[] = [];
  /** By execution id. */
  readonly decisions = new Map<string, Decision>();
  readonly retriedReplies = new Set<string>();
  readonly settled = new Set<string>();

  constructor(
    private readonly api: Api,
    private readonly plan: Plan,
  ) {}

  async openConversations() {
    for (let n = 0; n < this.plan.size.conversations; n++) {
      const customer = { email: customerOf(n), verified: true };
      this.conversations.push((await this.api.chat({ channel: 'push', customer })).id);
    }
  }

  /** Spreads the messages over `spanMs`, so that some arrive before a round's faults and some during them. */
  async ask(requests: Request[], spanMs: number) {
    const sending = requests.map(async (request) => {
      const { order, conversation, tool } = request;
      await sleep(this.plan.dice.below(spanMs, `send ${order}`));
      const path = `/v1/conversations/${this.conversations[conversation]}/messages`;
      await this.api.post(path, { text: `A ${tool} for ${order}, please` });
      this.accepted.push(request);
    });
    await Promise.all(sending);
  }

  /** The manager watches the list of approvals for as long as `work` takes. */
  async decideDuring<Result>(work: () => Promise<Result>) {
    let isOnDuty = true;
    const watch = async () => {
      while (isOnDuty) {
        const pending = await this.api.list('/v1/approvals?status=pending');
        const unseen = pending.filter(({ execution_id }) => !this.decisions.has(execution_id));
        await Promise.all([sleep(300), ...unseen.map((approval) => this.decide(approval))]);
      }
    };
    const [result] = await Promise.all([work().finally(() => (isOnDuty = false)), watch()]);
    return result;
  }

  /** Takes each item's safe action: retries a reply, or settles a write by what the shop's books say. */
  async workOff(operations: Json[], writes: Write[]) {
    for (const { kind, id } of operations) {
      if (kind === 'failed_reply') {
        this.retriedReplies.add(id);
        await this.api.send('POST', `/v1/replies/${id}/retry`);
      } else if (kind === 'unknown_outcome') {
        const outcome = writes.some(({ key, acted }) => key === id && acted) ? 'succeeded' : 'failed';
        this.settled.add(id);
        await this.api.send('POST', `/v1/executions/${id}/settle`, { outcome });
      }
    }
  }

  private async decide(approval: Json) {
    const { verdict } = this.plan.requests.get(approval.arguments.order_id)!;
    const decision: Decision = { approval, verdict, at: performance.now() };
    this.decisions.set(approval.execution_id, decision);
    if (verdict === 'ignore') return;
    const { status, body } = await this.api.send('POST', `/v1/approvals/${approval.id}/${verdict}`);
    decision.answer = status === 200 ? body.status : body.approval_status;
  }
}
