import { expect, test } from '@jest/globals';
import { Redaction } from '../../src/approvals/redaction.js';

const plain = new Redaction({ arguments: {}, sensitive: [] });

test.each([
  ['card 4242424242424242.', 'card [card ending 4242].'],
  ['4111 1111 1111 1111 12 29 123', '[card ending 1111] 12 29 123'],
  ['order 1001 5555-5555-5555-4444', 'order 1001 [card ending 4444]'],
  ['3782\u00a0822463\u00a010005', '[card ending 0005]'],
  ['4242424242424242 6011111111111117', '[card ending 4242] [card ending 1117]'],
  [`use sk_live_${'a1'.repeat(12)} please`, 'use [redacted] please'],
  ['Bearer abcdefghijklmnop1234', 'Bearer [redacted]'],
  ['eyJhbGciOiJub25lIn0.eyJzdWIiOiIxIn0.c2ln', '[redacted]'],
  ['postgres://kim:hunter2@db/shop', 'postgres://kim:[redacted]@db/shop'],
  ['my password is hunter2 ok', 'my password is [redacted] ok'],
  ['note: {"api_key": "abc"} cvv=123', 'note: {"api_key": "[redacted]"} cvv=[redacted]'],
])('hides the secret in %j', (text, shown) => {
  expect(plain.text(text)).toBe(shown);
});

test.each([
  '4242424242424241',
  'order 403-1234567-1234567 for 1,249.99 on 2027-01-02',
  'order 5123456789017',
  'tracking 9400111899223197428490, phone +49 30 1234 5678',
  'the pin is bent, and shipping: express',
])('leaves %j readable', (text) => {
  expect(plain.text(text)).toBe(text);
});

test('hides arguments by mark, name and shape at any depth, and their echoes in text', () => {
  const redaction = new Redaction({
    sensitive: ['birthday'],
    arguments: {
      order_id: 'A1001',
      amount: 49.5,
      birthday: '1990-04-01',
      payment: [{ number: 4242424242424242, cardCvc: 123, accessToken: 'opensesame', note: null }],
    },
  });
  expect(redaction.arguments()).toEqual({
    order_id: 'A1001',
    amount: 49.5,
    birthday: '[redacted]',
    payment: [{ number: '[card ending 4242]', cardCvc: '[redacted]', accessToken: '[redacted]', note: null }],
  });
  expect(redaction.text('A1001, born 1990-04-01, opensesame')).toBe('A1001, born [redacted], [redacted]');
});
