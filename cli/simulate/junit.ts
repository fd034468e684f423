import xmlbuilder from 'xmlbuilder';
import type { ResultView, RunView } from '../../src/simulations/run.schema.js';
import { explain, reasonsOf } from './report.js';

/** A suite for each test and a case for each attempt. One that was never played is an error. */
export function junitXml(run: RunView, results: ResultView[]): string {
  const root = xmlbuilder
    .create('testsuites', { encoding: 'UTF-8', invalidCharReplacement: '\uFFFD' })
    .att({ name: 'countersign', ...countsOf(run.total, run) });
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
        const message = reasonsOf(result).join(' ').replace(/\s+/g, ' ').toWellFormed();
        // The library's own replacement misses a control character that stands before half a surrogate pair.
        const text = explain(result).toWellFormed();
        testCase.ele(result.status === 'failed' ? 'failure' : 'error', { message }).txt(text);
      }
    }
  }
  return `${root.end({ pretty: true })}\n`;
}

function countsOf(tests: number, { passed, failed }: { passed: number; failed: number }): object {
  return { tests, failures: failed, errors: tests - passed - failed };
}
