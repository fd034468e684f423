import { create } from 'xmlbuilder2';
import type { ResultView, RunView } from '../../src/simulations/run.schema.js';
import { explain, reasonsOf } from './report.js';

/** A suite for each test and a case for each attempt. One that was never played is an error. */
export function junitXml(run: RunView, results: ResultView[]): string {
  const root = create({ version: '1.0', encoding: 'UTF-8', invalidCharReplacement: '\uFFFD' }).ele(
    'testsuites',
    {
      name: 'countersign',
      ...countsOf(run.total, run),
    },
  );
  const played = new Map(results.map((result) => [`${result.simulation} ${result.attempt}`, result]));

  for (const test of run.simulations) {
    const suite = root.ele('testsuite', { name: test.slug, ...countsOf(run.repeat, test) });
    for (let attempt = 1; attempt <= run.repeat; attempt++) {
      const result = played.get(`${test.slug} ${attempt}`);
      const testCase = suite.ele('testcase', {
        classname: test.slug,
        name: run.repeat > 1 ? `${test.slug} #${attempt}` : test.slug,
        time: (result?.duration_ms ?? 0) / 1000,
      });
      if (!result) testCase.ele('error', { message: `Not played: the run was ${run.status}.` });
      else if (result.status !== 'passed') {
        const message = reasonsOf(result).join(' ').replace(/\s+/g, ' ');
        testCase.ele(result.status === 'failed' ? 'failure' : 'error', { message }).txt(explain(result));
      }
    }
  }
  return `${root.end({ prettyPrint: true })}\n`;
}

function countsOf(tests: number, { passed, failed }: { passed: number; failed: number }): object {
  return { tests, failures: failed, errors: tests - passed - failed };
}
