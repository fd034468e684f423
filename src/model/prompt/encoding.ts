import { wellFormedJson } from '../json.js';
import { estimateTokens } from './tokens.js';

/** Remembers a result for as long as its argument lives. The argument must not change. */
export function perObject<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const results = new WeakMap<Key, Value>();
  return (key) => {
    const known = results.get(key);
    if (known !== undefined) return known;
    const result = compute(key);
    results.set(key, result);
    return result;
  };
}

/** A small Buffer is a slice of a shared 64 KB block, all of which a remembered one would keep alive. */
const utf8 = new TextEncoder();

/** A message or tool is serialised once, however many requests it is part of. */
const encode = perObject((part: object) => {
  const json = wellFormedJson(part);
  return { bytes: utf8.encode(json), tokens: estimateTokens(json) };
});

export const countTokens = (parts: object[]): number =>
  parts.reduce((sum, part) => sum + encode(part).tokens, 0);

const COMMA = Buffer.from(',');

/** The JSON of `{ ...fields, ...lists }`, without the empty lists, which OpenAI refuses. */
export function encodeBody(fields: { model: string }, lists: Record<string, object[]>): Buffer {
  const pieces: Uint8Array[] = [Buffer.from(wellFormedJson(fields).slice(0, -1))];
  for (const [name, parts] of Object.entries(lists)) {
    if (parts.length === 0) continue;
    parts.forEach((part, index) => {
      pieces.push(index === 0 ? Buffer.from(`,"${name}":[`) : COMMA, encode(part).bytes);
    });
    pieces.push(Buffer.from(']'));
  }
  return Buffer.concat([...pieces, Buffer.from('}')]);
}
