import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Timeline } from '../../conversations/timeline.js';
import type { Refusal, ToolCall } from '../../executions/tool.js';
import { Database } from '../../platform/database/database.js';

const MESSAGES_READ = 200;
const NUMBERS = /\d(?:[ ()./\p{Pd}]{0,3}\d)*/gu;

export const phoneSchema = z
  .string()
  .regex(/^\+?(?:[ ()./-]*\d){5,20}$/, 'must be a phone number')
  .max(64);

const fold = (text: string): string => text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ');
export const digitsOf = (text: string): string => text.normalize('NFKC').replace(/\D/g, '');

function occurs(before: string, value: string, after: string, text: string): boolean {
  return new RegExp(`(?<!${before})${RegExp.escape(value)}(?!${after})`, 'u').test(text);
}

/** A part of a longer value does not count: `ann@a.co` is not in `joann@a.com`. */
const MATCHERS = {
  // Scripts without case, such as Chinese, may have no spaces between words.
  name: (value, text) => occurs('\\p{Cased}', value, '\\p{Cased}', text),
  email: (value, text) => occurs("\\w[.+'-]?", value, '[.-]?\\w', text),
  phone: (value, text) => text.match(NUMBERS)?.map(digitsOf).includes(digitsOf(value)) ?? false,
  code: (value, text) => digitsOf(text).includes(digitsOf(value)),
} satisfies Record<string, (value: string, text: string) => boolean>;

export type Quotable = keyof typeof MATCHERS;

export function isWrittenIn(text: string, kind: Quotable, value: string): boolean {
  return MATCHERS[kind](fold(value), fold(text));
}

/** Keeps a model from acting on a value that it made up, or read in a tool's result or an article. */
@Injectable()
export class CustomerWords {
  constructor(
    private readonly db: Database,
    private readonly timeline: Timeline,
  ) {}

  async refuseUnwritten(
    { context }: ToolCall,
    values: Partial<Record<Quotable, string>>,
  ): Promise<Refusal | undefined> {
    const messages = await this.timeline.latest(this.db, context.conversation.id, {
      kinds: ['customer'],
      limit: MESSAGES_READ,
    });
    const unwritten = (Object.keys(values) as Quotable[]).filter((kind) => {
      const value = values[kind];
      return value && !messages.some(({ content }) => isWrittenIn(content.text, kind, value));
    });
    if (unwritten.length === 0) return undefined;
    return {
      code: 'not_written_by_customer',
      text: `Not done: the customer did not write this ${unwritten.join(' and ')} in this conversation. Ask them for it, and pass it exactly as they write it.`,
    };
  }
}
