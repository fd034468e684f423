/** JSON if it is JSON, else the text. */
export function parseBody(text: string): unknown {
  try {
    return JSON.parse(text, /\d{16}/.test(text) ? keepLongIntegers : undefined);
  } catch {
    return text;
  }
}

/** A 64-bit id would be rounded to another id as a number, so it stays as its digits. */
function keepLongIntegers(_key: string, value: unknown, parsed?: { source?: string }): unknown {
  return Number.isInteger(value) && !Number.isSafeInteger(value) ? parsed?.source : value;
}

export function cut(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const mark = `\n[Cut: only the start of ${text.length} characters is shown.]`;
  return text.slice(0, limit - mark.length).toWellFormed() + mark;
}
