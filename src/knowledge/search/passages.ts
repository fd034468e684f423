/** A stretch of an article's body, in UTF-16 units. */
export interface Span {
  start: number;
  end: number;
}

const SHORTEST_PIECE = 220;
const LONGEST_PIECE = 450;
/** Where a piece may end, best first: after a sentence or line, after a word, or after any whole character. */
const ENDINGS = [/[.!?؟।]\s+|[。！？\n]\s*/u, /\s+/u, /[^\p{Cs}](?!\p{M})/u];

function pieceEnd(body: string, start: number): number {
  if (body.length - start <= LONGEST_PIECE) return body.length;
  const from = start + SHORTEST_PIECE;
  const tail = body.slice(from, start + LONGEST_PIECE);
  for (const ending of ENDINGS) {
    const match = ending.exec(tail);
    if (match) return from + match.index + match[0].length;
  }
  return from;
}

/** Passages of about 100 words that overlap by half, so that no cut parts a question from its answer. */
export function passagesOf(body: string): Span[] {
  const passages: Span[] = [];
  for (let start = 0, middle = pieceEnd(body, 0); ;) {
    const end = pieceEnd(body, middle);
    passages.push({ start, end });
    if (end === body.length) return passages;
    [start, middle] = [middle, end];
  }
}
