const ADDRESS = /\bhttps?:\/\/[^\s<>[\]"`\p{C}]+/giu;
const PUNCTUATION = ".,;:!?'*’”。";

export interface Piece {
  text: string;
  href?: string;
}

/** Without what the sentence around it added, such as a full stop or a bracket that the address never opened. */
function trim(address: string): string {
  const strays = PUNCTUATION + (address.includes('(') ? '' : ')');
  let end = address.length;
  while (strays.includes(address.charAt(end - 1))) end--;
  return address.slice(0, end);
}

/** Cuts text at its http(s) addresses. The pieces add up to the text, so a link always shows where it leads. */
export function splitAtLinks(text: string): Piece[] {
  const pieces: Piece[] = [];
  let done = 0;
  for (const match of text.matchAll(ADDRESS)) {
    const address = trim(match[0]);
    // "https://shop.example@other.example" reads as one site and leads to another.
    if (!URL.canParse(address) || new URL(address).username) continue;
    pieces.push({ text: text.slice(done, match.index) }, { text: address, href: address });
    done = match.index + address.length;
  }
  return [...pieces, { text: text.slice(done) }];
}
