/** About 3.5 characters a token for ASCII, 2 for Cyrillic or Arabic, and 1.3 for Chinese or Hindi. */
export function estimateTokens(text: string): number {
  const extraBytes = Buffer.byteLength(text) - text.length;
  return Math.ceil(text.length / 3.5 + extraBytes / 4);
}

/** Keeps the start of a text that is too long, and tells the model that more existed. */
export function cutToTokens(text: string, limit: number): string {
  const tokens = estimateTokens(text);
  if (tokens <= limit) return text;
  const kept = Math.floor((text.length * limit) / tokens);
  return `${text.slice(0, kept)}\n[Cut to fit: ${text.length - kept} more characters are not shown.]`;
}
