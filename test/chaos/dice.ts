import { createHash } from 'node:crypto';

/** Seeded choices. Each depends on its label alone, so the order in which things happen does not change it. */
export class Dice {
  constructor(private readonly seed: number) {}

  /** From 0 up to, but not including, `limit`. */
  below(limit: number, label: string) {
    return createHash('sha256').update(`${this.seed} ${label}`).digest().readUInt32BE() % limit;
  }

  /** One of the keys, each as likely as its weight says. */
  pick<Choice extends string>(weights: Record<Choice, number>, label: string) {
    const lots = Object.entries<number>(weights).flatMap(([choice, weight]) => Array(weight).fill(choice));
    return lots[this.below(lots.length, label)] as Choice;
  }
}
