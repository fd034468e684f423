import { afterAll, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { mailboxSchema, Mailer } from '../../src/platform/mail/mailer.js';
import { Settings } from '../../src/platform/settings.js';
import { Mailbox } from '../support/mailbox.js';

const mailbox = new Mailbox();
beforeAll(() => mailbox.start());
beforeEach(() => mailbox.reset());
afterAll(() => mailbox.close());

const REQUIRED = {
  DATABASE_URL: 'unused',
  COUNTERSIGN_ROOT_KEY: 'k'.repeat(16),
  COUNTERSIGN_ENCRYPTION_KEYS: 'unused',
};
const send = (env: object = {}, text = 'Hello') =>
  new Mailer(new Settings({ ...REQUIRED, SMTP_URL: mailbox.url, ...env })).send({
    to: 'ann@example.com',
    subject: 'Hi',
    text,
  });

test('text that looks like headers or the end of a message stays text', async () => {
  const text = 'Grüße\nBcc: eve@example.com\n.\nRCPT TO:<eve@example.com>\n';
  expect(await send({ SMTP_FROM: 'Shop <help@shop.example>' }, text)).toEqual({ kind: 'succeeded' });
  expect(mailbox.received).toMatchObject([
    { text, recipients: ['ann@example.com'], from: { name: 'Shop', address: 'help@shop.example' } },
  ]);
});

test.each([
  [451, { kind: 'not_sent', code: 'smtp_451' }],
  [554, { kind: 'failed', code: 'smtp_554' }],
  ['hang up' as const, { kind: 'in_doubt', code: 'smtp_connection_lost' }],
])('a server that answers a message with %s gives %j', async (reaction, verdict) => {
  mailbox.reactions = [reaction];
  expect(await send()).toEqual(verdict);
});

test('nothing was sent to a server that is down', async () => {
  const gone = await new Mailbox().start();
  await gone.close();
  expect(await send({ SMTP_URL: gone.url })).toEqual({ kind: 'not_sent', code: 'smtp_unreachable' });
});

test.each(['a@b.co, c@d.co', 'a@b.co\r\nBcc: c@d.co', 'Ann <a@b.co>', 'a@b.co\n'])(
  '%j is no mailbox',
  (text) => {
    expect(mailboxSchema.safeParse(text).success).toBe(false);
  },
);
