import { describe, expect, test } from '@jest/globals';
import { Chat, type Api, type Json } from '../support/api.js';
import { useProduct, verified } from '../support/product.js';
import { call, recite } from '../support/scripted-model.js';

const product = useProduct();
const OPEN = { require_approval: false, prevent_duplicates: false, rate_limits: [] };
const GUARDED = {
  require_approval: true,
  prevent_duplicates: true,
  auto_approve_when: [{ argument: 'amount', at_most: 0.3 }],
  rate_limits: [{ max: 3 }, { max: 10, sum: 'amount', scope: 'customer' }],
};

function shop(policy: object) {
  product.model.respond(({ last }) => (last.kind === 'customer' ? call('refund', last.text) : recite(last)));
  return product.project({ tools: { refund: product.refundTool(policy) } });
}

const preview = (api: Api, policy: object, more?: object) =>
  api.post('/v1/tools/refund/policy-preview', { policy, ...more });

const refund = (chat: Chat, order_id: unknown, amount?: number) =>
  chat.say(JSON.stringify({ order_id, amount }));

/** Meets every rule of GUARDED. */
async function makeCalls(api: Api) {
  const [ada, bo, stranger] = await Promise.all([
    api.chat(verified('ada@example.com')),
    api.chat(verified('bo@example.com')),
    api.chat(),
  ]);
  await refund(ada, 'A1', 0.1);
  await refund(ada, 'A2', 0.2);
  await refund(ada, 'A3', 0.1);
  await refund(ada, 'A3', 0.1);
  await refund(ada, 'A1', 0.1);
  await refund(ada, 'A4');
  await refund(ada, 5, 1);
  await refund(stranger, 'S1', 0.1);
  await refund(bo, 'B1', 0.1);
  await refund(bo, 'B2', 0.1);
}

/** Each call's proposed outcome, oldest first. */
const rulings = ({ groups }: Json) =>
  groups
    .flatMap(({ proposed, reason, examples }: Json) =>
      examples.map(({ execution_id }: Json) => [execution_id, reason ?? proposed]),
    )
    .sort()
    .map(([, ruling]: string[]) => ruling);

describe('policy preview', () => {
  test('agrees with the live gate on the same calls', async () => {
    const [open, guarded] = [await shop(OPEN), await shop(GUARDED)];
    await Promise.all([makeCalls(open), makeCalls(guarded)]);
    const live = (await guarded.list('/v1/executions'))
      .reverse()
      .map(({ error, decision }) => error ?? decision.replace('approval_required', 'needs_approval'));
    expect(live).toEqual([
      'auto_approved',
      'auto_approved',
      'needs_approval',
      'duplicate',
      'possible_duplicate',
      'amount_required',
      'invalid_arguments',
      'customer_not_verified',
      'auto_approved',
      'rate_limited',
    ]);

    const unchanged = await preview(guarded, {});
    expect(rulings(unchanged)).toEqual(live);
    expect(unchanged).toMatchObject({ calls: 10, changed: 0, actual: unchanged.proposed });

    // Nobody was asked in the open project, so A3 is taken as approved at once: it uses the last slot, and is repeated.
    const tightened = await preview(open, GUARDED);
    expect(rulings(tightened)).toEqual(live.with(3, 'possible_duplicate').with(8, 'rate_limited'));
    expect(tightened).toMatchObject({
      actual: { allowed: 9, auto_approved: 0, needs_approval: 0, blocked: 1 },
      proposed: { allowed: 0, auto_approved: 2, needs_approval: 3, blocked: 5 },
      changed: 9,
    });
    expect(rulings(await preview(guarded, OPEN)).filter((ruling: string) => ruling !== 'allowed')).toEqual([
      'invalid_arguments',
    ]);
  });

  test('agrees with the live gate on calls that are only spelt differently', async () => {
    const api = await shop({ require_approval: false });
    const chat = await api.chat(verified('ada@example.com'));
    for (const order of ['a1', '#A1', '#A1', 'a2']) await refund(chat, order, 1);
    await api.patch('/v1/tools/refund', { policy: { require_approval: true } });
    for (const order of ['b1', 'B1']) await refund(chat, order, 1);
    const unchanged = await preview(api, {});
    expect(rulings(unchanged).slice(1, 3)).toEqual(['possible_duplicate', 'duplicate']);
    expect(rulings(unchanged).slice(3)).toEqual(['needs_approval', 'needs_approval', 'possible_duplicate']);
    expect((await chat.executions()).map(({ error, decision }) => error ?? decision)).toEqual([
      'allowed',
      'possible_duplicate',
      'duplicate',
      'allowed',
      'approval_required',
      'possible_duplicate',
    ]);
  });

  test('an approved call counts from when it was sent, a denied one never, and windows slide', async () => {
    const api = await shop({});
    const chat = await api.chat(verified('ada@example.com'));
    await refund(chat, 'A1', 100);
    await chat.decide('deny');
    await chat.replies(2);
    await refund(chat, 'A2', 100);
    await refund(chat, 'A3', 5);
    const [large] = await chat.approvals(2);
    await api.post(`/v1/approvals/${large.id}/approve`);
    await chat.replies(5);
    await refund(chat, 'A4', 5);

    const policy = { auto_approve_when: [{ argument: 'amount', at_most: 50 }] };
    const held = 'needs_approval';
    expect(rulings(await preview(api, policy))).toEqual([held, held, 'auto_approved', held]);
    await product.db.query(
      `UPDATE executions SET created_at = created_at + interval '25 hours' WHERE id = $1`,
      [(await chat.executions()).at(-1).id],
    );
    expect(rulings(await preview(api, policy))).toEqual([held, held, 'auto_approved', 'auto_approved']);
  });

  test('a manager sees redacted examples of live calls, and nothing changes', async () => {
    const api = await shop(OPEN);
    const chat = await api.chat();
    await refund(chat, 'A1', 1);
    await refund(chat, '4242 4242 4242 4242', 2);
    await refund(
      new Chat(api, (await api.post('/v1/playground/conversations', { agent: 'support' })).id),
      'P',
      3,
    );
    const manager = await api.withRole('manager');
    const state = () => Promise.all([api.get('/v1/tools/refund'), api.get('/v1/audit/verify')]);
    const before = await state();

    const shown = await preview(manager, { enabled: false }, { limit: 1 });
    expect(shown).toMatchObject({
      calls: 1,
      truncated: true,
      groups: [
        {
          actual: 'allowed',
          proposed: 'blocked',
          reason: 'tool_disabled',
          examples: [{ conversation_id: chat.id, status: 'succeeded', arguments: { amount: 2 } }],
        },
      ],
    });
    expect(JSON.stringify(shown)).not.toContain('4242 4242');
    expect(await preview(manager, {})).toMatchObject({ calls: 2, truncated: false });
    expect(await preview(manager, {}, { to: '2020-01-01T00:00:00Z' })).toMatchObject({
      calls: 0,
      groups: [],
    });
    expect(await state()).toEqual(before);
  });

  test('refuses what saving the policy would refuse, an unknown tool and a support key', async () => {
    const api = await shop(OPEN);
    const ask = async (caller: Api, policy: object, tool = 'refund') =>
      (await caller.send('POST', `/v1/tools/${tool}/policy-preview`, { policy })).body;
    expect(await ask(api, { rate_limits: [{ max: 1, sum: 'total' }] })).toMatchObject({
      field: 'policy.rate_limits.0.sum',
    });
    expect(await ask(api, { aprove: true })).toMatchObject({ field: 'policy.aprove' });
    expect(await ask(api, {}, 'nothing')).toMatchObject({ status: 404 });
    expect(await ask(await api.withRole('support'), {})).toMatchObject({ status: 403 });
  });
});
