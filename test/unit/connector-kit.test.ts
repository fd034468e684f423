import { expect, test } from '@jest/globals';
import { htmlToText, showRating, textToHtml, toE164 } from '../../src/integrations/kit/index.js';

test('a phone number loses its punctuation, and is never given a country code by guesswork', () => {
  expect(toE164('+1 (555) 555-0101')).toBe('+15555550101');
  expect(() => toE164('555 555 0101')).toThrow('refused');
});

test('text that is written into HTML reads back as the same text', async () => {
  const text = 'Tom & "Jo"\n<script>alert(1)</script>';
  expect(await htmlToText(textToHtml(text))).toBe(text);
});

test('a product without reviews has no rating, rather than no stars', () => {
  expect(showRating(0, 0)).toEqual({ stars: null, reviews: 0 });
});
