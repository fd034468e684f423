import type { Bench } from '../bench.js';
import { longConversation } from '../generated.js';
import { atMost, ratio, type Finding } from '../report.js';
import { figures, interleave, median, type Figures } from '../statistics.js';

const EARLY_TURN = 10;
/** A single turn is too noisy, so each figure is the median of the ten around it. */
const AROUND = 5;

export async function long(bench: Bench): Promise<Finding[]> {
  const { rounds, longTurns } = bench.options;
  const script = longConversation(longTurns + AROUND);
  const contenders = bench.contenders.filter(({ name }) => name === 'countersign' || name === 'langgraph');
  const results = await interleave(
    contenders,
    rounds,
    () => (contender) => bench.playAndEnd(contender, [[script]]),
  );
  const around = (turn: number): Figures =>
    figures(results, (all) =>
      median(all.flat().flatMap(({ turnMs }) => turnMs.slice(turn - AROUND, turn + AROUND))),
    );

  const early = around(EARLY_TURN);
  const late = around(longTurns);
  return [
    { measure: `Turn ${EARLY_TURN}, ms`, figures: early },
    {
      measure: `Turn ${longTurns}, ms`,
      figures: late,
      targets: [atMost(1.5, `x turn ${EARLY_TURN}`, ratio(late.countersign, early.countersign))],
    },
    {
      measure: '  its prompt, bytes',
      figures: figures(results, (all) => median(all.flat().map(({ play }) => play.promptBytes))),
    },
  ];
}
