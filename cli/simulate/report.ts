import { describeLine } from '../../src/simulations/describe.js';
import type { ResultView, RunView } from '../../src/simulations/run.schema.js';

const indent = (text: string): string => text.replace(/^/gm, '  ');

/** Why a result is no pass, a line for each reason. */
export function reasonsOf({ error, failures }: ResultView): string[] {
  return [
    ...(error ? [`Error:    ${error}`] : []),
    ...failures.map(({ expected, actual }) => `Expected: ${expected}\nActual:   ${actual}`),
  ];
}

export function explain(result: ResultView): string {
  const transcript = result.transcript.map((line) => indent(describeLine(line).replaceAll('\n', '\n  ')));
  return [...reasonsOf(result), ...(transcript.length > 0 ? ['Transcript:', ...transcript] : [])].join('\n');
}

export function progressOf({ passed, failed, errors, total }: RunView): string {
  return `${passed + failed + errors}/${total} played: ${passed} passed, ${failed} failed, ${errors} in error`;
}

/** One full account for each different way in which a test went wrong, then every test's pass rate. */
export function reportOn(run: RunView, results: ResultView[]): string {
  const alike = Map.groupBy(
    results.filter(({ status }) => status !== 'passed'),
    (result) => JSON.stringify([result.simulation, reasonsOf(result)]),
  );
  const accounts = [...alike.values()].flatMap((same) =>
    same
      .slice(0, 1)
      .map((first) => `${first.simulation} (${same.length} of ${run.repeat})\n${indent(explain(first))}\n`),
  );
  const width = Math.max(...run.simulations.map(({ slug }) => slug.length));
  const rates = run.simulations.map(({ slug, passed, failed, errors }) => {
    const mark =
      (passed === run.repeat && 'PASS') || (failed > 0 && 'FAIL') || (errors > 0 && 'ERROR') || 'CUT';
    return `${mark.padEnd(5)} ${slug.padEnd(width)}  ${passed}/${run.repeat}  ${Math.floor((100 * passed) / run.repeat)}%`;
  });
  // A model's words must not steer the terminal.
  return [...accounts, ...rates, '', progressOf(run)].join('\n').replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');
}
