import { EventEmitter, once } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import type { Responder } from './mocks.js';
import type { Call, Script, Step, Turn } from './script.js';

const RELEASE_TIMEOUT_MS = 60_000;
const TAG_START = '[ref ';
const tagOf = (id: string, turn: number): string => `${TAG_START}${id} ${turn}]`;
const asInJson = (text: string): string => JSON.stringify(text).slice(1, -1);

/** One playing of a script, which checks everything that a contender sends for it. */
export class Play {
  /** Of the latest request to the model. */
  promptBytes = 0;
  private turnIndex = -1;
  private modelCalls = 0;
  private awaited: Call[] = [];
  private readonly requests = new EventEmitter();

  constructor(
    readonly id: string,
    readonly script: Script,
  ) {}

  /** Starts the next turn. The customer's words end in a tag, by which the mock model finds its place. */
  beginTurn(): string {
    this.turnIndex++;
    this.modelCalls = 0;
    return `${this.turn.text} ${tagOf(this.id, this.turnIndex)}`;
  }

  endTurn(reply: string | undefined): void {
    const { steps } = this.turn;
    this.check(reply === steps.at(-1)?.text, `the reply was ${JSON.stringify(reply)}`);
    this.check(this.modelCalls === steps.length, `the model was called ${this.modelCalls} times`);
  }

  /** Lets the calls that were held for approval come, and resolves when the first does. */
  async release(): Promise<void> {
    this.awaited = this.turn.steps.flatMap(({ calls }) => calls.filter(({ held }) => held));
    await once(this.requests, 'tool', { signal: AbortSignal.timeout(RELEASE_TIMEOUT_MS) });
  }

  /** `rest` is the request from the latest tag on. The results in it say how far the turn has come. */
  answerModel(request: Buffer, rest: string): Step {
    this.check(rest.startsWith(tagOf(this.id, this.turnIndex)), 'the prompt lacks the latest message');
    this.check(this.awaited.length === 0, 'the model was called before a tool was');
    this.checkPrompt(request);
    this.promptBytes = request.length;
    this.modelCalls++;

    let results = rest.split('"tool_call_id"').length - 1;
    for (const step of this.turn.steps) {
      const sent = step.calls.filter(({ held }) => !held);
      if (results === 0) {
        this.awaited = sent;
        return step;
      }
      results -= step.calls.length;
      for (const { name, result } of sent) {
        this.check(rest.includes(asInJson(result)), `the prompt lacks the result of ${name}`);
      }
    }
    throw this.fault('the prompt has the wrong number of tool results');
  }

  answerTool(name: string, input: unknown): string {
    const call = this.awaited.find((one) => one.name === name && isDeepStrictEqual(one.arguments, input));
    if (!call) throw this.fault(`${name} was called with ${JSON.stringify(input)}, which was not due`);
    this.awaited = this.awaited.filter((other) => other !== call);
    this.requests.emit('tool');
    return call.result;
  }

  private get turn(): Turn {
    return this.script.turns[this.turnIndex] as Turn;
  }

  /** No contender may gain by sending less. Instructions and tools are checked once, to keep the mock cheap. */
  private checkPrompt(request: Buffer): void {
    if (this.turnIndex > 0) {
      this.check(request.includes(tagOf(this.id, this.turnIndex - 1)), 'the prompt lacks the previous turn');
      return;
    }
    const { instructions, tools } = this.script.agent;
    this.check(request.includes(asInJson(instructions.trim())), 'the prompt lacks the instructions');
    for (const { name } of tools) this.check(request.includes(`"${name}"`), `${name} is not offered`);
  }

  private check(holds: boolean, problem: string): void {
    if (!holds) throw this.fault(problem);
  }

  private fault(problem: string): Error {
    return new Error(`Conversation ${this.id}, turn ${this.turnIndex + 1}: ${problem}.`);
  }
}

/** Hands each request to its conversation. A prompt is searched and not parsed, which costs far less. */
export class Replay implements Responder {
  private readonly plays = new Map<string, Play>();

  open(contender: string, script: Script): Play {
    const play = new Play(`${contender}-${this.plays.size}`, script);
    this.plays.set(play.id, play);
    return play;
  }

  model(request: Buffer): Step {
    const rest = request.toString('utf8', request.lastIndexOf(TAG_START));
    return this.find(rest.split(' ', 2)[1]).answerModel(request, rest);
  }

  tool(conversation: string, name: string, input: unknown): string {
    return this.find(conversation).answerTool(name, input);
  }

  private find(id = ''): Play {
    const play = this.plays.get(id);
    if (!play) throw new Error('A request came that belongs to no conversation.');
    return play;
  }
}
