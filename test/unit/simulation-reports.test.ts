import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { junitXml } from '../../cli/simulate/junit.js';
import { reportOn } from '../../cli/simulate/report.js';
import type { ResultView, RunView } from '../../src/simulations/run.schema.js';
import { elementsOf } from '../support/xml.js';

const counts = { passed: 0, failed: 1, errors: 0 };
const run = {
  ...counts,
  status: 'interrupted',
  repeat: 2,
  total: 2,
  simulations: [{ slug: 'a', ...counts }],
} as RunView;
const failure = (text: string): ResultView => ({
  id: '',
  simulation: 'a',
  attempt: 1,
  status: 'failed',
  conversation_id: null,
  duration_ms: 5,
  error: null,
  failures: [{ expected: text, actual: text }],
  transcript: [{ kind: 'assistant', text }],
});

test('JUnit XML is well-formed whatever the text holds, and an attempt never played is an error', () => {
  const piece = fc.oneof(
    fc.constantFrom(
      ']]>',
      '</failure>',
      '&nbsp;',
      '&#0;',
      '&',
      '"',
      '\0',
      '\x1b',
      '\ud800',
      '\udc00',
      '\uffff',
    ),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const elements = elementsOf(junitXml(run, [failure(pieces.join(''))]));
      expect(elements.map(({ name }) => name).join()).toBe(
        'testsuites,testsuite,testcase,failure,testcase,error',
      );
      expect(elements[0]!.attributes).toMatchObject({ tests: '2', failures: '1', errors: '1' });
    }),
    { seed: 1 },
  );
});

test('JUnit XML gives back the text that it was given', () => {
  const text = '<b>R&amp;D</b> "é" 😀';
  expect(elementsOf(junitXml(run, [failure(text)]))[3]!.text).toContain(`assistant: ${text}`);
});

test('the report tells equal failures once, and passes no control character to the terminal', () => {
  const report = reportOn(run, [failure('\x1b[2J'), failure('\x1b[2J')]);
  expect(report.match(/Transcript/g)).toHaveLength(1);
  expect(report).toContain('a (2 of 2)');
  expect(report).not.toContain('\x1b');
});
