import { expect, test } from '@jest/globals';
import { MentionReader } from '../../src/scenarios/mentions.js';

const reader = new MentionReader([
  { name: 'refund', title: 'Refund' },
  { name: 'refund_order', title: 'Refund order' },
  { name: 'find', title: '查询订单' },
  { name: 'ship_a', title: 'Ship it' },
  { name: 'ship_b', title: 'Ship it' },
]);

test.each([
  ['Call @refund.', ['refund']],
  ['Call @refund_order, then (@find)', ['refund_order', 'find']],
  ['1.\t@REFUND ORDER now', ['refund_order']],
  ['Use @Refund orders carefully', ['refund']],
  ['先用@查询订单查一下', ['find']],
])('%s mentions %j', (text, tools) => {
  expect(reader.read(text)).toMatchObject({ tools, unknown: [] });
});

test.each([
  'Write to help@refund.example or first.last+x@refund',
  'See https://video.example/@refund',
  'We are @shop@social.example and @shop.bsky.example',
  'Follow @acme on Instagram, or on TikTok at @acme_shop',
  'Our handle is @acme',
  'Say \\@refund',
  'Open @9am, 3 @ $5',
])('%s mentions nothing', (text) => {
  expect(reader.read(text)).toMatchObject({ tools: [], unknown: [] });
});

test('a misspelt name is reported, and never read as a shorter tool', () => {
  expect(reader.read('Call @refund_ordr or @refunds')).toMatchObject({
    tools: [],
    unknown: ['refund_ordr', 'refunds'],
  });
});

test('a title that two tools share is reported', () => {
  expect(reader.read('@Ship it').ambiguous).toEqual(['Ship it']);
});

test('the model reads slugs in place of titles, and no escapes', () => {
  expect(reader.read('Use @Refund order for \\@acme').text).toBe('Use @refund_order for @acme');
});
