import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { ReplyFilter } from '../../../src/model/answer/reply-filter.js';
import { recordingDraft } from './harness.js';

function filterInPieces(text: string, size: number) {
  const draft = recordingDraft();
  const filter = new ReplyFilter(draft);
  for (let start = 0; start < text.length; start += size) filter.write(text.slice(start, start + size));
  const reply = filter.finish();
  expect(draft.text).toBe(reply);
  return { reply, everShown: draft.everShown };
}

const SIZES = [1, 2, 3, 7, 1000];

test('ordinary text passes unchanged, wherever the stream splits it', () => {
  const unit = fc.constantFrom('a', ' ', '\n', '<', '<to', '[', '```', '😀', '語', '{"name":"x"}', '</b>');
  return fc.assert(
    fc.property(fc.string({ unit }), fc.string({ unit }), fc.integer({ min: 1, max: 9 }), (a, b, size) => {
      expect(filterInPieces(`${a}.${b}`, size).reply).toBe(`${a}.${b}`);
    }),
    { seed: 1 },
  );
});

test.each([
  '<tool_call>{"name":"refund"}</tool_call>',
  '<TOOL_CALL>',
  '<function=refund>',
  '[TOOL_CALLS]refund{}',
  '<|python_tag|>refund()',
  '<｜tool▁calls▁begin｜>',
  '```tool_code\nrefund()',
  '<countersign_event>',
])('no part of %j is ever shown', (markup) => {
  for (const size of SIZES) {
    const { reply, everShown } = filterInPieces(`Sure. ${markup} Done.`, size);
    expect(reply).toBe('');
    expect('Sure. '.startsWith(everShown)).toBe(true);
  }
});

test('thinking is never shown, and may mention markup', () => {
  for (const size of SIZES) {
    const result = filterInPieces('\n<think>No <tool_call> needed.</think>\n\nHello', size);
    expect(result).toEqual({ reply: 'Hello', everShown: 'Hello' });
  }
});

test('thinking without an opening tag is withdrawn at its closing tag', () => {
  for (const size of SIZES) expect(filterInPieces('Hmm.</think>\nHello', size).reply).toBe('Hello');
});
