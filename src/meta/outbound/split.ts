import type { MetaChannel } from '../../channels/meta-channel.js';

export interface TextLimit {
  max: number;
  sizeOf: (text: string) => number;
}

/** UTF-16 units, of which a text never has fewer than it has characters. */
const units = (text: string): number => text.length;

export const TEXT_LIMITS: Record<MetaChannel['type'], TextLimit> = {
  whatsapp: { max: 4096, sizeOf: units },
  facebook: { max: 1999, sizeOf: units },
  instagram: { max: 1000, sizeOf: (text) => Buffer.byteLength(text) },
};

/** The space keeps a link's dots from counting, and the look behind does the same for a list item's number. */
const SENTENCE_END = /(?<!^ {0,9}\d{1,9})[.!?…؟।]["'”’)*_~]{0,3}(?=\s)|[。！？]|(?=\n)/gm;
const WORD_END = /(?=[^\S\u00a0])/g;

/** Cuts at the end of a sentence or line if one fits, else between words, else between characters. */
export function split(text: string, limit: TextLimit): string[] {
  const parts: string[] = [];
  for (let rest = text.trim(); rest;) {
    const end = endOfPart(rest, limit);
    parts.push(rest.slice(0, end).trimEnd());
    rest = rest.slice(end).trimStart();
  }
  return parts;
}

function endOfPart(text: string, limit: TextLimit): number {
  const fits = longestFit(text, limit);
  if (fits === text.length) return fits;
  // With the next character, which decides whether a boundary lies right at the limit.
  const head = text.slice(0, fits + 2);
  for (const boundary of [SENTENCE_END, WORD_END]) {
    const end = [...head.matchAll(boundary)]
      .map((match) => match.index + match[0].length)
      .findLast((each) => each <= fits);
    if (end) return end;
  }
  const start = new Intl.Segmenter().segment(head).containing(fits)?.index ?? 0;
  // Only a pile of combining marks makes one character longer than a whole message.
  return start > 0 ? start : fits;
}

function longestFit(text: string, { max, sizeOf }: TextLimit): number {
  let length = 0;
  let size = 0;
  for (const codePoint of text) {
    size += sizeOf(codePoint);
    if (size > max) break;
    length += codePoint.length;
  }
  return length;
}
