import { describe, expect, test } from '@jest/globals';
import type { Chat } from '../support/api.js';
import { eventually, Latch } from '../support/eventually.js';
import { useProduct, verified } from '../support/product.js';
import { call, calls, readPrompt, recite, say, type SeenPrompt } from '../support/scripted-model.js';

const product = useProduct({ COUNTERSIGN_SWEEP_SECONDS: '600' });

const TRANSFER = '/v1/tools/transfer_to_human';
const AT_ONCE = { policy: { require_approval: false } };
const PASSED_ON = expect.stringContaining('passed the conversation to our team');

/** Calls the tool that the customer names, and otherwise repeats what it last learned. */
function obliging({ last }: SeenPrompt) {
  if (last.kind === 'customer' && last.text === 'person')
    return call('transfer_to_human', { summary: 'Upset' });
  if (last.kind === 'customer' && last.text === 'refund') return call('refund', { order_id: 'A1' });
  return recite(last);
}

async function setUp(refundPolicy?: object, agent?: object) {
  const api = await product.project({
    tools: { refund: product.refundTool(refundPolicy), lookup: product.lookupTool() },
    agent,
  });
  product.model.respond(obliging);
  return { api, support: await api.withRole('support'), chat: await api.chat() };
}

const becomes = (chat: Chat, status: string) =>
  eventually(async () => expect((await chat.get()).status).toBe(status));
const settled = (chat: Chat) =>
  eventually(async () => expect(['thinking', 'running_tools']).not.toContain((await chat.state()).phase));
const lastPrompt = () => readPrompt(product.model.requests.at(-1)!);
const sql = async (text: string, ...values: unknown[]) => (await product.db.query(text, values)).rows;

describe('transfers', () => {
  test('without approval there is one handoff, one message and no further model call, even while writes are paused', async () => {
    const { api, chat } = await setUp();
    await api.patch(TRANSFER, AT_ONCE);
    await api.patch('/v1/project', { writes_paused: true });
    product.model.respond(calls([['transfer_to_human']], 'Un instant, je vous passe un collègue.'));

    expect(await chat.say('une personne')).toEqual(['Un instant, je vous passe un collègue.']);
    expect(await chat.say('allô ?')).toEqual([]);
    await settled(chat);
    expect(await chat.get()).toMatchObject({ status: 'human' });
    await chat.replies(1);
    expect(product.model.requests).toHaveLength(1);
  });

  test('calls after a transfer do not run, and the customer is not promised them', async () => {
    const { api, chat } = await setUp({ require_approval: false });
    await api.patch(TRANSFER, AT_ONCE);
    product.model.script(
      calls(
        [['transfer_to_human'], ['refund', { order_id: 'A1' }], ['transfer_to_human']],
        'I will refund you.',
      ),
    );
    expect(await chat.say('help')).toEqual([PASSED_ON]);
    await api.listOf(2, '/v1/executions?status=withdrawn');
    await chat.replies(1);
    expect(product.shop.requests).toEqual([]);
  });

  test('by default the agent keeps helping until someone in support accepts', async () => {
    const { support, chat } = await setUp();
    expect(await chat.say('person')).toEqual([expect.stringContaining('approval is pending')]);
    expect(await chat.say('person')).toEqual([expect.stringContaining('already been asked for')]);
    await chat.say('refund');
    const [transfer, refund] = await chat.approvals(2);
    expect(
      await sql(
        'SELECT round(extract(epoch FROM opened_at - $2::timestamptz) / 60)::int AS minutes FROM operations WHERE subject = $1',
        transfer.id,
        transfer.created_at,
      ),
    ).toEqual([{ minutes: 5 }]);

    expect(await support.list('/v1/approvals')).toMatchObject([{ id: transfer.id }]);
    for (const [method, action] of [
      ['GET', ''],
      ['POST', '/approve'],
      ['POST', '/deny'],
    ])
      expect((await support.send(method, `/v1/approvals/${refund.id}${action}`)).status).toBe(403);

    const modelCalls = product.model.requests.length;
    await support.post(`/v1/approvals/${transfer.id}/approve`);
    await becomes(chat, 'human');
    await settled(chat);
    expect((await chat.replies(4))[3]).toEqual(PASSED_ON);
    expect(product.model.requests).toHaveLength(modelCalls);
  });

  test('a denied transfer is told, and the agent carries on', async () => {
    const { chat } = await setUp();
    await chat.say('person');
    await chat.decide('deny');
    expect((await chat.replies(2))[1]).toContain('was denied');
    expect(await chat.get()).toMatchObject({ status: 'active' });
  });

  test('a takeover settles a waiting transfer, and leaves other approvals', async () => {
    const { support, chat } = await setUp();
    await chat.say('person');
    await chat.say('refund');
    const [transfer, refund] = await chat.approvals(2);
    await support.post(`${chat.path}/takeover`);

    expect(await chat.approvals()).toMatchObject([{ id: refund.id }]);
    expect(await sql('SELECT FROM operations WHERE subject = $1 AND closed_at IS NULL', transfer.id)).toEqual(
      [],
    );
    await eventually(async () => expect((await chat.state()).pending_approvals).toEqual([refund.id]));
  });

  test('the prompt holds the rules, and asks for a contact only when there is none', async () => {
    const { api, chat } = await setUp({}, { handoff: { rules: 'Always for legal threats.' } });
    await chat.say('hi');
    expect(lastPrompt().messages[0].content).toContain('Always for legal threats.');
    expect(lastPrompt().text).toContain('ask once for their name');
    await (await api.chat(verified('ada@example.com'))).say('hi');
    expect(lastPrompt().text).not.toContain('ask once for their name');
  });
});

describe("a person's moves", () => {
  test('a takeover drops what the model is writing, and no tool starts', async () => {
    const { support, chat } = await setUp({ require_approval: false });
    const latch = new Latch();
    product.model.respond(() =>
      latch.hold(
        calls(
          [
            ['lookup', { order_id: 'A1' }],
            ['refund', { order_id: 'A1' }],
          ],
          'On it.',
        ),
      ),
    );
    await chat.post('refund A1');
    await latch.reached;
    expect(await support.post(`${chat.path}/takeover`)).toMatchObject({ status: 'human' });
    latch.release();

    await eventually(async () =>
      expect(await sql('SELECT FROM model_calls WHERE conversation_id = $1', chat.id)).toHaveLength(1),
    );
    await settled(chat);
    expect(await chat.executions()).toEqual([]);
    expect(await chat.messages()).toMatchObject([{ role: 'customer' }]);
    expect(product.shop.requests).toEqual([]);
  });

  test("after a handback the model reads the person's words and that control has returned", async () => {
    const { api, support, chat } = await setUp();
    await api.patch(TRANSFER, AT_ONCE);
    await chat.say('person');
    expect(await support.post(`${chat.path}/replies`, { text: 'I sent a new teapot.' })).toMatchObject({
      role: 'human',
    });
    await support.post(`${chat.path}/handback`);
    await settled(chat);

    expect(await chat.say('thanks')).toEqual(['thanks']);
    expect(lastPrompt().text).toMatch(
      /<countersign_human>\nI sent a new teapot\.[^]*Control has returned[^]*thanks/,
    );
    expect(product.model.requests).toHaveLength(2);
  });

  test('a handback makes the agent answer a message that nobody has answered', async () => {
    const { support, chat } = await setUp();
    await support.post(`${chat.path}/takeover`);
    await chat.say('anyone there?');
    product.model.respond(({ lastCustomerText }) => say(`Re: ${lastCustomerText}`));
    await support.post(`${chat.path}/handback`);
    expect(await chat.replies(1)).toEqual(['Re: anyone there?']);
  });

  test('a reply takes over and is pushed once, resolving is final, and each move is audited once', async () => {
    const { api, support } = await setUp();
    await api.put('/v1/channels/push', { type: 'webhook', url: `${product.shop.url}/replies` });
    const chat = await api.chat({ channel: 'push' });
    const reply = () =>
      support.send('POST', `${chat.path}/replies`, { text: 'Hello' }, { 'idempotency-key': 'one' });
    expect((await reply()).body).toEqual((await reply()).body);
    await eventually(() =>
      expect(product.shop.requests).toMatchObject([{ json: { data: { text: 'Hello' } } }]),
    );

    await chat.say('thanks, bye');
    await support.post(`${chat.path}/takeover`);
    await support.post(`${chat.path}/resolve`);
    expect((await support.send('POST', `${chat.path}/handback`)).body.code).toBe('conversation_resolved');
    expect(await sql('SELECT wake_at FROM conversations WHERE id = $1', chat.id)).toEqual([
      { wake_at: null },
    ]);
    const audited = await sql('SELECT action FROM audit_entries WHERE subject = $1 ORDER BY seq', chat.id);
    expect(audited.map(({ action }) => action)).toEqual([
      'conversation.taken_over',
      'conversation.replied',
      'conversation.resolved',
    ]);
  });

  test('service keys and other projects make no moves', async () => {
    const { api, chat } = await setUp();
    const [service, stranger] = [await api.withRole('service'), await product.project()];
    for (const move of ['takeover', 'replies', 'handback', 'resolve']) {
      expect((await service.send('POST', `${chat.path}/${move}`, { text: 'Hi' })).status).toBe(403);
      expect((await stranger.send('POST', `${chat.path}/${move}`, { text: 'Hi' })).status).toBe(404);
    }
  });
});
