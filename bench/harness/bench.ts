import { setTimeout as sleep } from 'node:timers/promises';
import { WorkflowNotFoundError } from '@temporalio/client';
import type { Chat, Contender } from './contender.js';
import type { Countersign } from './countersign.js';
import type { Mocks } from './mocks.js';
import type { Options } from './options.js';
import type { Play, Replay } from './replay.js';
import type { Script } from './script.js';
import type { Servers } from './servers.js';

/** Lets work that trails a reply finish, before it is counted or someone else is timed. */
const SETTLE_MS = 300;

/** A scripted customer talking to one contender. */
export class Customer {
  readonly turnMs: number[] = [];

  constructor(
    readonly play: Play,
    readonly chat: Chat,
    private readonly mocks: Mocks,
  ) {}

  async takeTurns(count = this.play.script.turns.length): Promise<this> {
    for (let turn = 0; turn < count; turn++) {
      const text = this.play.beginTurn();
      const started = performance.now();
      // What the mocks saw go wrong explains more than the failure that it led to.
      const reply = await this.chat.say(text).finally(() => this.mocks.throwIfFaulty());
      this.turnMs.push(performance.now() - started);
      this.play.endTurn(reply);
    }
    return this;
  }
}

export const turnTimes = (customers: Customer[]): number[] => customers.flatMap(({ turnMs }) => turnMs);
export const workflowsOf = (chats: Chat[]): string[] => chats.flatMap(({ workflowId }) => workflowId ?? []);
export const chatsOf = (customers: Customer[]): Chat[] => customers.map(({ chat }) => chat);
export const settle = (): Promise<void> => sleep(SETTLE_MS);

/** What every row measures with. */
export class Bench {
  constructor(
    readonly options: Options,
    readonly scripts: Script[],
    readonly servers: Servers,
    readonly mocks: Mocks,
    private readonly replay: Replay,
    readonly countersign: Countersign,
    readonly contenders: Contender[],
  ) {}

  customer(contender: Contender, script: Script): Customer {
    const play = this.replay.open(contender.name, script);
    return new Customer(play, contender.open(script.agent.slug, play.id), this.mocks);
  }

  /** The lanes run side by side. In each, a message is sent as soon as the one before has its reply. */
  async playLanes(contender: Contender, lanes: Script[][]): Promise<Customer[]> {
    const played = lanes.map(async (lane) => {
      const customers: Customer[] = [];
      for (const script of lane) customers.push(await this.customer(contender, script).takeTurns());
      return customers;
    });
    return (await Promise.all(played)).flat();
  }

  async playAndEnd(contender: Contender, lanes: Script[][]): Promise<Customer[]> {
    const customers = await this.playLanes(contender, lanes);
    await this.end(chatsOf(customers));
    return customers;
  }

  /** Freezes the other contenders for the work. An idle one collects its garbage, which can take a core for seconds. */
  async withOthersFrozen<Result>(contender: Contender, work: () => Promise<Result>): Promise<Result> {
    const others = this.contenders.filter((other) => other !== contender);
    for (const { pid } of others) process.kill(pid, 'SIGSTOP');
    try {
      return await work();
    } finally {
      for (const { pid } of others) process.kill(pid, 'SIGCONT');
    }
  }

  /** Ends the chats' workflows, so that none of their timers fires while another contender is being timed. */
  async end(chats: Chat[]): Promise<void> {
    const endings = workflowsOf(chats).map((id) =>
      this.servers.client.workflow
        .getHandle(id)
        .terminate()
        .catch((error: unknown) => {
          // An idle run may have completed by itself.
          if (!(error instanceof WorkflowNotFoundError)) throw error;
        }),
    );
    await Promise.all(endings);
    await settle();
    this.mocks.throwIfFaulty();
  }
}
