export const MAX_TITLE_CHARACTERS = 500;
export const MAX_BODY_CHARACTERS = 1_000_000;
export const MAX_QUESTIONS_IN_FILE = 10_000;

/** The start of a text, on one line and short enough for a title. */
export function asTitle(text: string, length = MAX_TITLE_CHARACTERS): string {
  const line = text.replace(/\s+/g, ' ').trim();
  return line.length <= length ? line : `${line.slice(0, length - 1).toWellFormed()}…`;
}
