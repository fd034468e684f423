import { basename, extname } from 'node:path';
import { asTitle, MAX_BODY_CHARACTERS } from '../limits.js';
import { textOf } from './decode.js';
import { readDocx, readPdf } from './documents.js';
import { Unreadable, type Extracted, type Format, type SourceFile } from './formats.js';
import { readMarkdown } from './markdown.js';

const READERS: Record<Format, (file: SourceFile) => Extracted[] | Promise<Extracted[]>> = {
  text: (file) => [{ body: textOf(file).trim() }],
  markdown: (file) => [readMarkdown(textOf(file))],
  html: async (file) => [(await import('./html.js')).readHtml(textOf(file))],
  csv: async (file) => (await import('./questions.js')).readQuestions(textOf(file)),
  pdf: async ({ bytes }) => [await readPdf(bytes)],
  docx: async ({ bytes }) => [await readDocx(bytes)],
};

/** The articles that a file holds. One without a title of its own is named after the file. */
export async function extract(format: Format, file: SourceFile): Promise<Required<Extracted>[]> {
  const articles = await READERS[format](file);
  if (!articles[0]?.body) throw new Unreadable('holds no text');
  if (articles.some(({ body }) => body.length > MAX_BODY_CHARACTERS)) {
    throw new Unreadable(`holds an article of more than ${MAX_BODY_CHARACTERS} characters. Split it`);
  }
  const fileTitle = basename(file.name, extname(file.name)).replace(/[_-]+/g, ' ');
  return articles.map(({ title = '', body }) => ({
    title: asTitle(title) || asTitle(fileTitle) || file.name,
    body,
  }));
}
