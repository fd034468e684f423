import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { DEFAULT_MAX_ATTEMPTS, hideSecret, keepSecret } from '../../src/channels/endpoint.js';
import { nextAttemptAt } from '../../src/delivery/send-result.js';
import { quote } from '../../src/notifications/slack-text.js';
import { refusesCredentials } from '../../src/operations/credentials.js';

const START = new Date(0);
const OUTAGE = { kind: 'failed', code: 'http_503', retryable: true } as const;
const DEFAULTS = { maxAttempts: DEFAULT_MAX_ATTEMPTS, firstWaitMs: 1000 };

test('the default attempts span between 9 and 19 minutes, and then end', () => {
  let last = START;
  for (let attempts = 1; attempts < DEFAULT_MAX_ATTEMPTS; attempts++)
    last = nextAttemptAt(last, OUTAGE, { ...DEFAULTS, attempts })!;
  expect(last.getTime() / 60_000).toBeGreaterThan(9);
  expect(last.getTime() / 60_000).toBeLessThan(19);
  expect(nextAttemptAt(last, OUTAGE, { ...DEFAULTS, attempts: DEFAULT_MAX_ATTEMPTS })).toBeNull();
});

test('a Retry-After of years puts an attempt off for only an hour', () => {
  const next = nextAttemptAt(START, { ...OUTAGE, retryAfterMs: 1e12 }, { ...DEFAULTS, attempts: 1 });
  expect(Number(next) / 60_000).toBeCloseTo(60, 1);
});

test('quoted words are one short code span with none of the characters that Slack acts on', () => {
  const piece = fc.oneof(
    fc.constantFrom('`', '<!here>', '&', '&lt;', '\n', '😀'.repeat(99)),
    fc.string({ unit: 'binary' }),
  );
  return fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const quoted = quote(pieces.join(''));
      expect(quoted.replace(/&(amp|lt|gt);/g, '.')).toMatch(/^`[^`<>&\n]{1,301}`$/);
      expect(quoted.isWellFormed()).toBe(true);
    }),
    { seed: 1 },
  );
});

test("a Slack webhook's path is hidden like a secret, and kept when the hidden form is sent back", () => {
  const stored = { url: 'https://hooks.slack.com/services/T0/B0/private', secret: 'signing' };
  expect(JSON.stringify(hideSecret(stored))).not.toMatch(/private|signing/);
  expect(keepSecret(hideSecret(stored), stored)).toEqual(stored);
});

test.each([
  ['http_401', '', true],
  ['http_403', 'invalid_token', true],
  ['http_403', 'Your API key has been revoked', true],
  ['http_403', '{"error":"insufficient_scope"}', true],
  ['http_403', 'Forbidden', false],
  ['http_403', '{"reason":"rateLimitExceeded"}', false],
  ['http_400', 'invalid token', false],
])('%s with "%s" blames the credential: %s', (code, body, expected) => {
  expect(refusesCredentials(code, body)).toBe(expected);
});
