import { escapeUTF8 } from 'entities/escape';

export async function htmlToText(html: string): Promise<string> {
  const { convert } = await import('html-to-text');
  return convert(html, { wordwrap: false, selectors: [{ selector: 'img', format: 'skip' }] }).trim();
}

/** For a field that a vendor reads as HTML: the text stays text, and keeps its lines. */
export function textToHtml(text: string): string {
  return escapeUTF8(text).replace(/\r?\n/g, '<br>');
}
