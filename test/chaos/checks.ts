/** The promises, as pure functions of the evidence. Each returns one line for every violation. */
import { isDeepStrictEqual } from 'node:util';
import { isOpen } from '../../src/executions/lifecycle.js';
import { describeOutcome } from '../../src/executions/wording.js';
import { acknowledgement } from './agent.js';
import type { Evidence } from './evidence.js';
import type { Write } from './mocks.js';
import { conversationOf, orderIn } from './plan.js';

type Check = (evidence: Evidence) => string[];

const DECIDED = { approve: 'approved', deny: 'denied', ignore: 'expired' };

const byOrder = (writes: Write[]) => [...Map.groupBy(writes, ({ body }) => body.order_id)];
const isListed = ({ operations }: Evidence, kind: string, id: string) =>
  operations.some((item) => item.kind === kind && item.id === id);
const wasReceived = ({ pushes }: Evidence, id: string) =>
  pushes.some((push) => push.id === id && push.received);
const repliesIn = ({ messages }: Evidence['conversations'][number]) =>
  messages.filter(({ role }) => role === 'assistant');
const linesIn = (conversation: Evidence['conversations'][number]): string[] =>
  repliesIn(conversation).flatMap(({ text }) => text.split('\n'));

/** The model acknowledges each message that reaches it once, so any other count is a loss or a repeat. */
const timesAnswered = ({ conversations }: Evidence, order: string) =>
  linesIn(conversations[conversationOf(order)]).filter((line) => line === acknowledgement(order)).length;

const unanswered: Check = (evidence) =>
  evidence.accepted.map(({ order }) => order).filter((order) => timesAnswered(evidence, order) === 0);

const answeredTwice: Check = (evidence) =>
  evidence.accepted.map(({ order }) => order).filter((order) => timesAnswered(evidence, order) > 1);

const unapproved: Check = ({ writes, decisions }) =>
  writes
    .filter(({ key, at }) => {
      const decision = decisions.get(key);
      return decision?.verdict !== 'approve' || decision.at > at || decision.answer === 'expired';
    })
    .map(({ tool, body }) => `${tool} for ${body.order_id}`);

const notAsShown: Check = ({ writes, decisions }) =>
  writes.flatMap(({ key, tool, body }) => {
    const shown = decisions.get(key)?.approval;
    if (!shown) return [];
    const isSame =
      tool === shown.tool && isDeepStrictEqual(body, { ...shown.arguments, email: shown.customer.email });
    return isSame ? [] : `${tool} ${JSON.stringify(body)}`;
  });

/** A 429 says that nothing was done, which is the one answer that allows another try. */
const sentTwice: Check = ({ writes }) =>
  byOrder(writes.filter(({ tool, says }) => tool !== 'credit' && says !== 'later'))
    .filter(([, sent]) => sent.length > 1)
    .map(([order, sent]) => `${order}, ${sent.length} times`);

const underTwoKeys: Check = ({ writes }) =>
  byOrder(writes.filter(({ tool }) => tool === 'credit'))
    .filter(([, sent]) => sent.some(({ key }) => key !== sent[0].key))
    .map(([order]) => order);

const overLimit: Check = ({ writes, limits }) => {
  const callsOf = (name: string) =>
    byOrder(writes.filter(({ tool }) => tool === name)).map(([, [first]]) => first.body);
  const sums = [...Map.groupBy(callsOf('voucher'), ({ email }) => email)].map(([email, calls]) => ({
    what: `in vouchers for ${email}`,
    used: calls.reduce((sum, { amount }) => sum + amount, 0),
    max: limits.voucherSumPerCustomer,
  }));
  return [
    { what: 'vouchers', used: callsOf('voucher').length, max: limits.vouchers },
    { what: 'upgrades', used: callsOf('upgrade').length, max: limits.upgrades },
    ...sums,
  ]
    .filter(({ used, max }) => used > max)
    .map(({ what, used, max }) => `${used} ${what}, against a limit of ${max}`);
};

/** Each request gets one approval, which ends as it was decided, and its call goes on from there. */
const approvalsLost: Check = ({ accepted, approvals, executions, decisions }) =>
  accepted.flatMap(({ order }) => {
    const own = approvals.filter((approval) => approval.arguments.order_id === order);
    if (own.length !== 1) return `${order} has ${own.length} approvals`;
    const [{ status, execution_id, tool }] = own;
    const { verdict = 'ignore', answer = 'expired' } = decisions.get(execution_id) ?? {};
    const mayExpire = tool === 'upgrade' && answer === 'expired';
    if (status !== (mayExpire ? 'expired' : DECIDED[verdict]))
      return `${order} is ${status} after "${verdict}"`;

    const execution = executions.find(({ id }) => id === execution_id);
    const ranOrWasLimited =
      ['succeeded', 'failed', 'unknown'].includes(execution?.status) || execution?.error === 'rate_limited';
    const followed = status === 'approved' ? ranOrWasLimited : execution?.status === status;
    return followed ? [] : `${order} is ${status}, but its call is ${execution?.status}`;
  });

/** Told by the model, which names the order, or during an outage in plain words, which do not. */
const untold: Check = ({ conversations, executions, approvals }) => {
  const unused = new Map(conversations.map((conversation) => [conversation.id, linesIn(conversation)]));
  return executions.flatMap(({ id, tool, status, conversation_id }) => {
    if (isOpen(status)) return `${id} is still ${status}`;
    const order = approvals.find(({ execution_id }) => execution_id === id)?.arguments.order_id;
    const { text, plainWords } = describeOutcome(
      tool,
      { title: tool, arguments: {}, sensitive: [] },
      status,
      undefined,
    );
    const lines = unused.get(conversation_id)!;
    if (lines.some((line) => line.startsWith(text) && orderIn(line) === order)) return [];
    if (!lines.includes(plainWords)) return `${order ?? id} ended as ${status}`;
    lines.splice(lines.indexOf(plainWords), 1);
    return [];
  });
};

/** Ambiguous by the shop's account, because it never gave a clear answer, or by Countersign's own. */
const ambiguousUnlisted: Check = (evidence) =>
  evidence.executions
    .filter(({ id, status }) => {
      const answers = evidence.writes.filter(({ key }) => key === id).map(({ says }) => says);
      const wasSettled = evidence.settled.has(id) && status !== 'unknown';
      const isAmbiguous = status === 'unknown' || (answers.includes('nothing') && !answers.includes('done'));
      return isAmbiguous && !wasSettled && !isListed(evidence, 'unknown_outcome', id);
    })
    .map(({ id, status }) => `${id} is ${status}`);

const contradicted: Check = ({ executions, writes }) =>
  executions.flatMap(({ id, status }) => {
    const acted = writes.some((write) => write.key === id && write.acted);
    if (status === 'unknown' || isOpen(status) || acted === (status === 'succeeded')) return [];
    return `${id} is ${status}, but the shop ${acted ? 'acted' : 'did not act'}`;
  });

const undelivered: Check = (evidence) =>
  evidence.conversations
    .flatMap(repliesIn)
    .map(({ id }) => id)
    .filter((id) => !wasReceived(evidence, id) && !isListed(evidence, 'failed_reply', id));

/** A reply that ran out of attempts gives up its place, and a repeat under the same id is for the receiver to drop. */
const outOfOrder: Check = (evidence) =>
  evidence.conversations.flatMap((conversation) => {
    const keptItsPlace = (id: string) =>
      !evidence.retriedReplies.has(id) && !isListed(evidence, 'failed_reply', id);
    const arrivals = evidence.pushes.filter(
      (push) => push.conversation_id === conversation.id && push.received,
    );
    const arrived = [...new Set(arrivals.map(({ id }) => id))];
    const written = repliesIn(conversation).map(({ id }) => id);
    const places = arrived
      .filter((id) => written.includes(id) && keptItsPlace(id))
      .map((id) => written.indexOf(id));
    return places.some((place, n) => place < places[n - 1]) ? `${conversation.id}: ${places.join(' ')}` : [];
  });

const CHECKS = {
  'accepted messages unanswered': unanswered,
  'messages taken in twice': answeredTwice,
  'writes without approval': unapproved,
  'writes other than what was shown': notAsShown,
  'non-idempotent writes sent twice': sentTwice,
  'idempotent writes under two keys': underTwoKeys,
  'limits exceeded': overLimit,
  'approvals lost': approvalsLost,
  'outcomes never told': untold,
  'ambiguous writes not in Operations': ambiguousUnlisted,
  'statuses that contradict the ledger': contradicted,
  'replies neither delivered nor in Operations': undelivered,
  'replies out of order': outOfOrder,
};

export type Violations = Record<keyof typeof CHECKS, string[]>;

export function judge(evidence: Evidence) {
  return Object.fromEntries(
    Object.entries(CHECKS).map(([name, check]) => [name, check(evidence)]),
  ) as Violations;
}
