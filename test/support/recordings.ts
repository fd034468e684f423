import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { Api, type Chat, type Json } from './api.js';
import type { MockEndpoint, MockRequest } from './mock-endpoint.js';
import { raw, say, type ScriptedModel } from './scripted-model.js';
import { sharedPath } from './shared-data.js';

const WAITING = 'One moment, a manager has to approve this.';
const END = 'The recording ends here.';
const read = (name: string) => readFileSync(sharedPath(`data/tau/${name}`), 'utf8');

/** One recorded conversation, played as the customer, the model and the shop. */
export class Playback {
  readonly expectedReplies: string[];
  readonly expectedCalls: { name: string; arguments: Json; result: string }[] = [];
  /** `approved` says whether the test had approved that execution by the time its request came. */
  readonly received: { name: string; arguments: Json; approved: boolean }[] = [];
  replies: string[] = [];
  readonly #approved = new Set<string>();
  readonly #answers: Json[];
  readonly #unanswered;
  #awaitingOutcomes = 0;

  constructor(
    readonly recording: { id: string; domain: string; messages: Json[] },
    readonly writes: Set<string>,
    readonly underApproval: boolean,
  ) {
    this.#answers = recording.messages.filter(({ role }) => role === 'assistant');
    this.expectedReplies = this.#answers
      .filter((message) => !message.tool_calls)
      .map(({ content }) => content);
    recording.messages.forEach((message, at) =>
      message.tool_calls?.forEach(({ function: call }: Json, index: number) => {
        const result = recording.messages[at + 1 + index].content;
        this.expectedCalls.push({ name: call.name, arguments: JSON.parse(call.arguments), result });
      }),
    );
    this.#unanswered = [...this.expectedCalls];
  }

  answerAsModel(lastKind: string) {
    if (lastKind === 'event') this.#awaitingOutcomes--;
    if (this.#awaitingOutcomes > 0) return say(WAITING);
    const message = this.#answers.shift();
    const writes = message?.tool_calls?.filter((call: Json) => this.writes.has(call.function.name)) ?? [];
    if (this.underApproval) this.#awaitingOutcomes = writes.length;
    return message ? raw(message) : say(END);
  }

  answerAsShop({ path, json, headers }: MockRequest) {
    const name = path.slice(1);
    const args = json ?? {};
    this.received.push({
      name,
      arguments: args,
      approved: this.#approved.has(String(headers['idempotency-key'])),
    });
    const at = this.#unanswered.findIndex(
      (call) => call.name === name && isDeepStrictEqual(call.arguments, args),
    );
    return at < 0
      ? { status: 400, text: 'Not in the recording' }
      : { text: this.#unanswered.splice(at, 1)[0].result };
  }

  async playCustomer(api: Api) {
    const { id, messages } = this.recording;
    const chat = await api.chat({
      agent: id,
      customer: { external_id: id, verified: true },
      metadata: { recording: id },
    });
    // A last message with no recorded answer is where the recording stops.
    const lines = messages.filter(({ role }, at) => role === 'user' && at < messages.length - 1);
    for (const { content } of lines) {
      this.replies.push(...(await chat.say(content)));
      while (this.replies.at(-1) === WAITING) await this.#approveOldest(chat);
    }
    this.replies = this.replies.filter((text) => text !== WAITING && text !== END);
  }

  async #approveOldest(chat: Chat) {
    const [approval] = await chat.approvals(this.#awaitingOutcomes);
    this.#approved.add(approval.execution_id);
    await chat.api.post(`/v1/approvals/${approval.id}/approve`);
    this.replies = await chat.replies(this.replies.length + 1);
  }
}

/** Replays every recorded conversation through the REST API: one project a domain, one customer a conversation. */
export async function replayRecordings(
  { root, model, shop }: { root: Api; model: ScriptedModel; shop: MockEndpoint },
  underApproval: boolean,
) {
  const recordings = read('conversations.jsonl')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const playbacks = new Map<string, Playback>();
  model.respond(({ body, last }) => playbacks.get(body.model)!.answerAsModel(last.kind));
  shop.respond((request) => playbacks.get(String(request.headers['x-recording']))!.answerAsShop(request));

  const queue: (() => Promise<void>)[] = [];
  for (const domain of new Set<string>(recordings.map((recording) => recording.domain))) {
    const project = await root.post('/v1/projects', { slug: `${domain}-${Date.now()}`, name: domain });
    const api = new Api(root.baseUrl, project.admin_key);
    const writes = new Set<string>();
    for (const { function: tool, writes: isWrite } of JSON.parse(read(`tools-${domain}.json`))) {
      if (isWrite) writes.add(tool.name);
      await api.put(`/v1/tools/${tool.name}`, {
        type: 'http',
        description: tool.description,
        effect: isWrite ? 'write' : 'read',
        input_schema: tool.parameters,
        http: {
          method: 'POST',
          url: `${shop.url}/${tool.name}`,
          headers: { 'x-recording': '{{ context.metadata.recording }}' },
        },
        policy: underApproval ? {} : { require_approval: false },
      });
    }
    for (const recording of recordings.filter((each) => each.domain === domain)) {
      // The model's name tells the scripted model which recording a prompt belongs to.
      await api.put(`/v1/agents/${recording.id}`, {
        name: domain,
        instructions: read(`policy-${domain}.md`),
        model: recording.id,
      });
      const playback = new Playback(recording, writes, underApproval);
      playbacks.set(recording.id, playback);
      queue.push(() => playback.playCustomer(api));
    }
  }
  const work = async () => {
    for (let next; (next = queue.shift());) await next();
  };
  await Promise.all(Array.from({ length: 10 }, work));
  return [...playbacks.values()];
}
