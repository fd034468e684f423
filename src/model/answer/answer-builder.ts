import { type Failure, ModelError } from '../failure.js';
import { isRecord } from '../../platform/json.js';
import type { ModelAnswer, ModelRequest } from '../model.js';
import { parseArguments, validToolName } from '../tool-call.js';
import { CallAssembler } from './call-assembler.js';
import type { Chunk, Delta } from './chunk.js';
import { ReplyFilter } from './reply-filter.js';

const MAX_MESSAGE_CHARACTERS = 500_000;
const MAX_REPLY_CHARACTERS = 32_000;

/** Any other reason is a normal end. Whether there are calls is not read from it: Gemini says `stop`. */
const BAD_ENDINGS: [RegExp, Failure][] = [
  [/length|max_tokens/i, { kind: 'unusable', code: 'truncated' }],
  [/malformed|unexpected_tool/i, { kind: 'unusable', code: 'malformed_call' }],
  [/filter|safety|recitation|prohibited|refusal/i, { kind: 'unusable', code: 'content_filter' }],
  [/error|abort|insufficient/i, { kind: 'unavailable', code: 'interrupted' }],
];

/** The fields that arrive a few words at a time. Any other text field arrives whole. */
const STREAMED_TEXT = new Set(['reasoning', 'reasoning_content', 'refusal']);

/** OpenRouter streams each entry of `reasoning_details` in pieces, and needs the whole entry back. */
function appendEntry(list: unknown[], entry: unknown): void {
  const last = list.at(-1);
  if (isRecord(last) && isRecord(entry) && last.type === 'reasoning.text' && entry.type === last.type) {
    const text = [last.text, entry.text].filter((part) => typeof part === 'string').join('');
    if (entry.index === last.index) return void list.splice(-1, 1, { ...last, ...entry, text });
  }
  list.push(entry);
}

function mergeField(field: string, before: unknown, piece: unknown): unknown {
  if (typeof before === 'string' && typeof piece === 'string' && STREAMED_TEXT.has(field)) {
    return before + piece;
  }
  if (isRecord(before) && isRecord(piece)) return { ...before, ...piece };
  if (!Array.isArray(before) || !Array.isArray(piece)) return piece;
  for (const entry of piece) appendEntry(before, entry);
  return before;
}

/** The characters of text in a value. */
function sizeOf(value: unknown): number {
  if (typeof value === 'string') return value.length;
  if (typeof value !== 'object' || value === null) return 0;
  return Object.values(value).reduce((sum: number, inner) => sum + sizeOf(inner) + 1, 0);
}

/** Builds one answer from a stream's chunks, and writes its text to the draft meanwhile. */
export class AnswerBuilder {
  usage: Chunk['usage'];
  private readonly reply: ReplyFilter;
  private readonly assembler = new CallAssembler();
  private readonly providerFields = new Map<string, unknown>();
  private size = 0;
  private ended = false;
  private badEnding?: Failure;

  constructor(draft: ModelRequest['draft']) {
    this.reply = new ReplyFilter(draft);
  }

  add({ choices, usage }: Chunk): void {
    this.usage = usage ?? this.usage;
    const { delta, message, finish_reason: reason } = choices?.[0] ?? {};
    if (delta) this.addDelta(delta);
    else if (message) {
      const tool_calls = message.tool_calls?.map((call, index) => ({ ...call, index }));
      this.addDelta({ ...message, tool_calls });
      this.end();
    }
    if (reason) {
      this.badEnding ??= BAD_ENDINGS.find(([pattern]) => pattern.test(reason))?.[1];
      this.end();
    }
  }

  /** The server has said that the answer is complete. */
  end(): void {
    this.ended = true;
  }

  withdrawDraft(): void {
    this.reply.withdraw();
  }

  finish(): ModelAnswer {
    if (!this.ended) return { kind: 'unavailable', code: 'interrupted' };
    if (this.badEnding) return this.badEnding;
    if (this.providerFields.get('refusal')) return { kind: 'unusable', code: 'refusal' };

    const text = this.reply.finish();
    const toolCalls = this.assembler.calls.filter((call) => call.function.name || call.function.arguments);
    if (text.length > MAX_REPLY_CHARACTERS) return { kind: 'unusable', code: 'too_large' };
    if (!text && toolCalls.length === 0) {
      return { kind: 'unusable', code: this.reply.sawMarkup ? 'tool_markup' : 'empty' };
    }
    const message = {
      ...Object.fromEntries(this.providerFields),
      role: 'assistant',
      content: text || null,
      ...(toolCalls.length > 0 && { tool_calls: toolCalls }),
    };
    const calls = toolCalls.map(({ function: written }) => ({
      name: validToolName(written.name),
      arguments: parseArguments(written.arguments),
    }));
    return { kind: 'answer', message, text, calls };
  }

  private addDelta({ role, content, tool_calls, ...providerFields }: Delta): void {
    this.size += sizeOf(content) + sizeOf(tool_calls) + sizeOf(providerFields);
    if (this.size > MAX_MESSAGE_CHARACTERS) throw new ModelError('unusable', 'too_large');

    if (typeof content === 'string') this.reply.write(content);
    else for (const part of content ?? []) if (part.type === 'text') this.reply.write(part.text ?? '');
    for (const call of tool_calls ?? []) this.assembler.add(call);
    for (const [field, piece] of Object.entries(providerFields)) {
      if (piece === null) continue;
      this.providerFields.set(field, mergeField(field, this.providerFields.get(field), piece));
    }
  }
}
