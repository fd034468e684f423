import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { renderMarkdown } from '../../src/meta/outbound/markdown.js';
import { split, TEXT_LIMITS } from '../../src/meta/outbound/split.js';

const within = (max: number) => ({ ...TEXT_LIMITS.instagram, max });

test.each([
  [
    '**Bold**, *slanted*, ~~$20~~ and `A1`',
    '*Bold*, _slanted_, ~$20~ and `A1`',
    'Bold, slanted, ~$20~ and A1',
  ],
  ['## Your **order**\nIt left.', '*Your order*\n\nIt left.', 'Your order\n\nIt left.'],
  ['```js\na*b*c\n```', '```a*b*c```', 'a*b*c'],
])('%j is shown in the markup of each channel', async (markdown, whatsapp, plain) => {
  expect(await renderMarkdown(markdown, 'whatsapp')).toBe(whatsapp);
  expect(await renderMarkdown(markdown, 'facebook')).toBe(plain);
});

test.each([
  ['[Track it](https://s.example/t?a=1&b=_2_)', 'Track it (https://s.example/t?a=1&b=_2_)'],
  ['See [this][1]\n\n[1]: https://s.example', 'See this (https://s.example)'],
  [
    'https://s.example/a_b_c, www.s.example or a_b_c@s.example',
    'https://s.example/a_b_c, www.s.example or a_b_c@s.example',
  ],
  ['![](https://s.example/a.png)', 'https://s.example/a.png'],
  ['3. One\n   * Inner\n4. Two', '3. One\n  - Inner\n4. Two'],
  ['- [x] Paid\n- [ ] Sent', '- [x] Paid\n- [ ] Sent'],
  ['| Item | Price |\n|-|-|\n| Hat | $5 |', 'Item | Price\nHat | $5'],
  ["It's 2 * 3 < 7 & \\*more\\* <b>", "It's 2 * 3 < 7 & *more* <b>"],
  ['---', '---'],
  ['Q&amp;A: it&#39;s &lt;b&gt; &#x20AC;5&nbsp;off', "Q&A: it's <b> €5\u00a0off"],
  ['`&amp;` \\&amp; &amp;lt; &#38;lt; &nothing; AT&T', '&amp; &amp; &lt; &lt; &nothing; AT&T'],
  ['[Q&amp;A](https://s.example/?a=1&amp;b=2&copy=3)', 'Q&A (https://s.example/?a=1&b=2&copy=3)'],
  ['https://s.example/?a=1&amp;b=2&copy=3', 'https://s.example/?a=1&b=2&copy=3'],
])('%j loses nothing as plain text', async (markdown, plain) => {
  expect(await renderMarkdown(markdown, 'instagram')).toBe(plain);
});

test.each([
  ['One. Two words! Three more', 20, ['One. Two words!', 'Three more']],
  ['Go to https://s.example/a?b=1.5 now', 28, ['Go to', 'https://s.example/a?b=1.5', 'now']],
  ['Steps:\n1. Pack it up well', 20, ['Steps:', '1. Pack it up well']],
  ['你好。订单已发货。', 20, ['你好。', '订单已发货。']],
  ['👨‍👩‍👧👨‍👩‍👧', 30, ['👨‍👩‍👧', '👨‍👩‍👧']],
])('%j is cut at the best boundary within %d bytes', (text, max, parts) => {
  expect(split(text, within(max))).toEqual(parts);
});

test('Markdown that nests too deeply to parse is sent as it is', async () => {
  const quotes = '>'.repeat(50_000);
  expect(await renderMarkdown(quotes, 'whatsapp')).toBe(quotes);
});

test('parts fit, hold whole characters and lose nothing but the spaces between them', () => {
  const piece = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom(' ', '. ', '\n', '\u0301'.repeat(30)),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40 }), fc.integer({ min: 4, max: 60 }), (pieces, max) => {
      const parts = split(pieces.join(''), within(max));
      expect(parts.filter((part) => !part || !part.isWellFormed() || Buffer.byteLength(part) > max)).toEqual(
        [],
      );
      expect(parts.join('').replace(/\s/g, '')).toBe(pieces.join('').replace(/\s/g, ''));
    }),
    { seed: 7 },
  );
});
