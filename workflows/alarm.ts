import { sleep } from '@temporalio/workflow';

/** Rings at a given time or before. Timers are shared and never cancelled, since each costs history. */
export class Alarm {
  private readonly pending = new Set<number>();

  constructor(private readonly ring: () => void) {}

  setFor(time: number, summary: string): void {
    if ([...this.pending].some((other) => other <= time)) return;
    this.pending.add(time);
    sleep(Math.max(time - Date.now(), 1), { summary }).then(
      () => {
        this.pending.delete(time);
        this.ring();
      },
      // The run was cancelled, which its main loop also sees.
      () => undefined,
    );
  }
}
