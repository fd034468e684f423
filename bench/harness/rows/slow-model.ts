import { turnTimes, type Bench } from '../bench.js';
import { atMost, type Finding } from '../report.js';
import { dealer } from '../script.js';
import { figures, interleave, sum } from '../statistics.js';

/** The tools answer at once, so the model's time is all that a turn has to take. */
export async function slowModel(bench: Bench): Promise<Finding[]> {
  const { rounds, turns, modelMs } = bench.options;
  const deal = dealer(bench.scripts);
  let modelCalls = 0;
  const results = await bench.mocks.atPace({ modelMs, restMs: 0 }, () =>
    interleave(bench.contenders, rounds, () => {
      const lanes = deal(1, turns);
      modelCalls += lanes.flat().flatMap((script) => script.turns.flatMap(({ steps }) => steps)).length;
      return async (contender) =>
        sum(turnTimes(await bench.withOthersFrozen(contender, () => bench.playAndEnd(contender, lanes))));
    }),
  );
  const added = figures(results, (totals) => 100 * (sum(totals) / (modelCalls * modelMs) - 1));
  return [
    {
      measure: `Time added to a ${modelMs} ms model's, %`,
      figures: added,
      targets: [atMost(8, '%', added.countersign)],
    },
  ];
}
