const MAX_CHARACTERS = 300;

/**
 * Someone else's words, for a line that Slack will read as markup. Escaping `&`, `<` and `>` rules out mentions
 * and disguised links. Slack has no escape for `*`, `_` or `~`, so the words go in a code span that they cannot end.
 */
export function quote(words: string): string {
  const line = words.replace(/\s+/g, ' ').trim();
  const short = line.length > MAX_CHARACTERS ? `${line.slice(0, MAX_CHARACTERS)}…` : line;
  const inert = short
    .replaceAll('`', "'")
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('>', '&gt;');
  return `\`${inert.toWellFormed() || ' '}\``;
}
