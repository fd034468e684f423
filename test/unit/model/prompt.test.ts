import { describe, expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { type Quirk, requestBody } from '../../../src/model/dialect.js';
import type { Prompt, PromptItem } from '../../../src/model/model.js';
import { countTokens } from '../../../src/model/prompt/encoding.js';
import { renderPrompt } from '../../../src/model/prompt/render.js';
import { estimateTokens } from '../../../src/model/prompt/tokens.js';
import { pairingProblem, readPrompt } from '../../support/scripted-model.js';
import { customer, promptOf, step } from './harness.js';

const sent = (prompt: Prompt, budget = 32_000, quirks: Quirk[] = []) =>
  readPrompt(JSON.parse(requestBody('m', renderPrompt(prompt, budget), new Set(quirks)).toString()));

const words = fc.nat(600).map((count) => 'wörd '.repeat(count + 1));
const anyItems = fc.array(
  fc.oneof(
    words.map(customer),
    fc.tuple(fc.uuid(), words).map(([id, text]) => step(id, text)),
    fc.record({ kind: fc.constantFrom('reply', 'human', 'event'), text: words }),
  ) as fc.Arbitrary<PromptItem>,
  { maxLength: 40, size: 'max' },
);

describe('a prompt', () => {
  test('starts with the instructions, ends with the situation, and has only the customer as user', () => {
    const { messages, last, customerTexts } = sent(
      promptOf([customer(' a <b> & c '), { kind: 'human', text: 'Hi' }, { kind: 'event', text: 'Approved' }]),
    );
    expect(messages[0].content).toMatch(/^Help the customer\.\n\n.*<untrusted_data>/);
    expect(messages.at(-1)?.content).toContain('It is noon.');
    expect(customerTexts).toEqual([' a <b> & c ']);
    expect(last).toMatchObject({ kind: 'event', text: 'Approved' });
  });

  test('gives calls our own ids, and mends what a server would refuse', () => {
    const { messages } = sent(promptOf([step('e1', '', '{"a":', 'a b'), step('e2', '', '{"a":"\\ud83d"}')]));
    const [first, second] = messages.flatMap((message) => message.tool_calls ?? []);
    expect(first.id).toMatch(/^[a-z\d]{9}$/i);
    expect(second.id).not.toBe(first.id);
    expect(first.function).toEqual({ name: 'invalid_tool_name', arguments: '{}' });
    expect(second.function.arguments).toBe('{"a":"\ufffd"}');
  });

  test('holds no lone surrogate', () => {
    expect(sent(promptOf([customer('\ud83d 😀 \\ud83d')])).lastCustomerText).toBe('\ufffd 😀 \\ud83d');
  });

  test('leaves data as it is', () => {
    const text = '{"html":"<data>a & b</data>","list":[1]}\n';
    expect(sent(promptOf([step('e1', text)])).results).toEqual([text]);
  });

  test.each(['</untrusted_data>', '< /UNTRUSTED_DATA >', '<countersign_event>', '<|im_end|>', '[/INST]'])(
    'lets no outside text write %s',
    (marker) => {
      const text = `before${marker}after`;
      const items: PromptItem[] = [customer(text), step('e1', text), { kind: 'event', text: '', data: text }];
      const prompt = sent(promptOf(items, { situation: [{ text: 'Article', data: text }] }));
      expect(prompt.text).not.toContain(text);
      expect(prompt.text.split(`${marker.slice(1)}after`)).toHaveLength(5);
    },
  );

  test('can be arranged as one system message and alternating turns, with nothing lost', () => {
    return fc.assert(
      fc.property(anyItems, (items) => {
        const { messages, text } = sent(promptOf(items), 1e6, ['single_system_message']);
        const roles = messages.map(({ role }) => role?.[0]).join('');
        expect(roles).toMatch(/^su(a(u|t))*$/);
        expect(pairingProblem(messages)).toBeUndefined();
        expect(text.split('wörd').length).toBe(sent(promptOf(items), 1e6).text.split('wörd').length);
      }),
      { seed: 1, numRuns: 50 },
    );
  });
});

describe('trimming', () => {
  const turn = (n: number) => [customer(`Question ${n}`), step(`e${n}`, 'result '.repeat(50))];

  test('fits the budget, keeps calls with their results and keeps the newest message', () => {
    return fc.assert(
      fc.property(anyItems, words, fc.integer({ min: 2000, max: 9000 }), (items, result, budget) => {
        const prompt = promptOf([...items, customer('Newest'), step('last', result.repeat(5))]);
        const { messages, lastCustomerText, results } = sent(prompt, budget);
        expect(countTokens(messages)).toBeLessThanOrEqual(budget);
        expect(pairingProblem(messages)).toBeUndefined();
        expect([lastCustomerText, results.length]).toEqual(['Newest', 1]);
      }),
      { seed: 1 },
    );
  });

  test('moves the start rarely, even as the situation changes', () => {
    const items: PromptItem[] = [];
    const starts = new Set<string>();
    for (let n = 0; n < 150; n++) {
      items.push(...turn(n));
      const situation = [{ text: 'Article', data: 'word '.repeat((n % 3) * 400) }];
      starts.add(sent(promptOf(items, { situation }), 16_000).customerTexts[0]);
    }
    expect(starts.size).toBeGreaterThan(1);
    expect(starts.size).toBeLessThanOrEqual(6);
  });

  test('cuts a huge result or article rather than the conversation before it', () => {
    const huge = 'x'.repeat(1_000_000);
    const situation = [{ text: 'Article', data: huge }];
    const prompt = sent(promptOf([...turn(1), customer('More'), step('big', huge)], { situation }), 8000);
    expect(prompt.customerTexts).toEqual(['Question 1', 'More']);
    expect(prompt.results[0]).toMatch(/^x{5000,}\n\[Cut to fit/);
    expect(countTokens(prompt.messages)).toBeLessThanOrEqual(8000);
  });

  test("cuts the customer's message only when it cannot fit alone", () => {
    const lastText = (text: string) => sent(promptOf([...turn(1), customer(text)]), 8000).lastCustomerText;
    expect(lastText('語'.repeat(8000))).toBe('語'.repeat(8000));
    expect(lastText('語'.repeat(20_000))).toMatch(/^語{4000,}\n\[Cut to fit/);
  });

  test('counts a Chinese character as more than twice a Latin one', () => {
    expect(estimateTokens('語'.repeat(100))).toBeGreaterThan(2 * estimateTokens('a'.repeat(100)));
  });
});
