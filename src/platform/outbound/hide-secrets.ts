export const HIDDEN = '[hidden]';
/** Anything shorter is a filler, as in `api_key:X`, and would match ordinary text. */
export const MIN_SECRET_LENGTH = 4;

const OTHER_SPELLINGS: Record<string, string[]> = {
  ' ': ['\\+'],
  '\n': ['\\\\n'],
  '\t': ['\\\\t'],
  '&': ['&amp;'],
  '<': ['&lt;'],
  '>': ['&gt;'],
  '"': ['&quot;'],
};

/** Hides each of the secrets in an answer, however the other side spelled it. */
export function hideEchoes(text: string, secrets: string[]): string {
  const patterns = [...new Set(secrets)]
    .filter((secret) => secret.length >= MIN_SECRET_LENGTH)
    // In pieces, because a pattern for thousands of characters is more than V8 will compile.
    .flatMap((secret) => secret.match(/.{200}(?=.{200})|.+/gsu) ?? [])
    // A secret that contains another goes first, so that no remainder shows.
    .sort((a, b) => b.length - a.length)
    .map((secret) => secret.replace(/[^a-z0-9]/giu, anySpelling));
  return patterns.length === 0 ? text : text.replace(new RegExp(patterns.join('|'), 'gi'), HIDDEN);
}

/** A pattern for one character: in HTML, URL-encoded, as a JSON escape or plain, behind any JSON backslashes. */
function anySpelling(character: string): string {
  const units = character.split('').map((unit) => unit.charCodeAt(0).toString(16).padStart(4, '0'));
  const codePoint = character.codePointAt(0) ?? 0;
  const spellings = [
    ...(OTHER_SPELLINGS[character] ?? []),
    `&#(?:0*${codePoint}|x0*${codePoint.toString(16)});`,
    Buffer.from(character).toString('hex').replace(/../g, '%(?:25)?$&'),
    units.map((unit) => `\\\\u${unit}`).join(''),
    // The plain spelling goes last: `%` and `&` are also how the others begin.
    units.map((unit) => `\\u${unit}`).join(''),
  ];
  return `(?:\\\\|%5c){0,7}(?:${spellings.join('|')})`;
}
