import { expect, test } from '@jest/globals';
import { stripPersonalDetails } from '../../../src/knowledge/personal-details.js';

const customer = { name: 'Zoë Ann-Marsh', email: 'zoe@example.com', external_id: 'u(7)' };

test.each([
  ["I am Zoë Ann-Marsh, or ZOE. Mrs Marsh's annual plan", "I am [name], or [name]. Mrs [name]'s annual plan"],
  ['Write to zoe@example.com or b.c+d@mail.example.org.', 'Write to [email] or [email].'],
  ['I am user u(7)', 'I am user [number]'],
  ['Call +44 20 7946 0958 or (415) 555-0132.', 'Call [phone] or [phone].'],
  [
    'Card 4242 4242 4242 4242, cvv 123, the one ending in 4242',
    'Card [card], cvv [number], the one ending in [card]',
  ],
  ['Pay DE89 3704 0044 0532 0130 00 today', 'Pay [account] today'],
  [
    'Order 77, order number A1, #1042, ORD-2024-99 and #W2378156',
    'Order [number], order number [number], [number], [number] and [number]',
  ],
  ['Parcel 1Z999AA10123456784 is late', 'Parcel [number] is late'],
  ['Send it to 12 North Elm Street, Apt 4, Austin, TX 78701. Thanks', 'Send it to [address]. Thanks'],
  ['at 221b baker street or NW1 6XE', 'at [address] or [address]'],
  ['Hauptstraße 5, 10115 Berlin und 8 rue de la Paix', '[address] und [address]'],
  ['See https://shop.example/reset?token=abc now', 'See [link] now'],
])('strips %s', (text, stripped) => {
  expect(stripPersonalDetails(text, customer)).toBe(stripped);
});

test('finds a name in a script without spaces', () => {
  expect(stripPersonalDetails('我是王伟请退款', { name: '王伟' })).toBe('我是[name]请退款');
});

test('keeps what an answer needs', () => {
  const text =
    'Order 2 items by 2027-01-15 for $49.99; refunds take 3-5 days, 24/7, see https://shop.example/returns. Hold for 10 seconds this way.';
  expect(stripPersonalDetails(text, customer)).toBe(text);
});
