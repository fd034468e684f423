import { Injectable } from '@nestjs/common';
import type { Entry } from '../conversations/entry.js';
import { Timeline, type EntryRow } from '../conversations/timeline.js';
import { neededPerson, type Execution, type ExecutionRequest } from '../executions/execution.entity.js';
import { Cipher } from '../platform/crypto/cipher.js';
import { Database } from '../platform/database/database.js';
import type { CallLine, Line } from './run.schema.js';

export type RecordedCall = CallLine &
  Pick<Execution, 'id' | 'step_seq' | 'scenario' | 'attempts'> & { request: ExecutionRequest };

/** All that happened in a conversation, oldest first. */
export interface Recording {
  entries: Entry[];
  calls: RecordedCall[];
}

@Injectable()
export class Recordings {
  constructor(
    private readonly db: Database,
    private readonly cipher: Cipher,
    private readonly timeline: Timeline,
  ) {}

  async of(conversationId: string): Promise<Recording> {
    const entries = await this.db.rows<EntryRow>`
      SELECT * FROM entries WHERE conversation_id = ${conversationId} ORDER BY seq`;
    const executions = await this.db.rows<Execution>`
      SELECT * FROM executions WHERE conversation_id = ${conversationId} ORDER BY step_seq, position`;
    return {
      entries: entries.map((row) => this.timeline.open(row)),
      calls: executions.map((execution) => {
        const request = this.cipher.open(execution.request);
        return {
          ...execution,
          kind: 'call',
          request,
          arguments: request.arguments,
          needed_approval: neededPerson(execution),
          result: execution.result && this.cipher.open(execution.result),
        };
      }),
    };
  }
}

export function transcriptOf({ entries, calls }: Recording): Line[] {
  return entries.flatMap((entry): Line | Line[] => {
    switch (entry.kind) {
      case 'customer':
      case 'assistant':
        return { kind: entry.kind, text: entry.content.text };
      case 'step':
        return calls.filter((call) => call.step_seq === entry.seq).map(lineOf);
      case 'approval':
        return { kind: 'event', text: `The approval of ${entry.content.tool} is ${entry.content.status}.` };
      case 'outcome':
        return { kind: 'event', text: [entry.content.text, entry.content.data].join('\n') };
      case 'status':
        return {
          kind: 'event',
          text: `The status is now ${entry.content.status} (${entry.content.reason}).`,
        };
      default:
        return [];
    }
  });
}

function lineOf({
  kind,
  tool,
  arguments: args,
  needed_approval,
  status,
  error,
  result,
}: RecordedCall): CallLine {
  return { kind, tool, arguments: args, needed_approval, status, error, result };
}

/** In the order in which they were first active. */
export function scenariosIn({ entries, calls }: Recording): string[] {
  const active = entries.flatMap((entry) =>
    entry.kind === 'assistant'
      ? entry.content.scenario
      : calls.filter((call) => call.step_seq === entry.seq).map((call) => call.scenario),
  );
  return [...new Set(active)].filter((slug) => typeof slug === 'string');
}

/** The first move to a person. */
export function handoffIn({ entries }: Recording): Entry<'status'> | undefined {
  return entries.filter((entry) => entry.kind === 'status').find(({ content }) => content.status === 'human');
}
