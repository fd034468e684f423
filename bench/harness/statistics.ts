export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = sorted.slice(Math.ceil(sorted.length / 2) - 1, Math.floor(sorted.length / 2) + 1);
  return sum(middle) / middle.length;
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** Gives everyone the same work in each round. Who goes first moves on, so that no one always has the same place. */
export async function interleave<Player extends { name: string }, Result>(
  players: Player[],
  rounds: number,
  prepareRound: () => (player: Player) => Promise<Result>,
): Promise<Map<string, Result[]>> {
  const results = new Map(players.map(({ name }): [string, Result[]] => [name, []]));
  for (let round = 0; round < rounds; round++) {
    const play = prepareRound();
    const first = round % players.length;
    for (const player of [...players.slice(first), ...players.slice(0, first)]) {
      results.get(player.name)?.push(await play(player));
    }
  }
  return results;
}

/** One figure for each name. */
export type Figures = Partial<Record<string, number>>;

export const figures = <Result>(results: Map<string, Result[]>, figure: (all: Result[]) => number): Figures =>
  Object.fromEntries([...results].map(([name, all]) => [name, figure(all)]));
