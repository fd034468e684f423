import { convert, type FormatCallback, type SelectorDefinition } from 'html-to-text';
import type { Extracted } from './formats.js';

const NOT_CONTENT = [
  'title',
  'nav',
  'footer',
  'img',
  'svg',
  'noscript',
  'template',
  'select',
  '[hidden]',
  '[role=navigation]',
];

const SELECTORS: SelectorDefinition[] = [
  ...NOT_CONTENT.map((selector) => ({ selector, format: 'skip' })),
  ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6'].map((selector) => ({ selector, options: { uppercase: false } })),
  { selector: 'a', options: { hideLinkHrefIfSameAsText: true } },
  ...['td > p', 'th > p'].map((selector) => ({
    selector,
    format: 'inCell',
    options: { suffix: ' ' },
  })),
  ...['tr', 'dt', 'dd', 'summary', 'details'].map((selector) => ({
    selector,
    format: 'block',
    options: { leadingLineBreaks: 1, trailingLineBreaks: 1 },
  })),
  ...['td', 'th'].map((selector) => ({ selector, format: 'inCell', options: { suffix: ' | ' } })),
];

/** Keeps a table's row on one line, however its cells are laid out. */
const inCell: FormatCallback = (element, walk, builder, { suffix }) => {
  walk(element.children, builder);
  builder.addInline(String(suffix));
};

export function readHtml(html: string): Extracted {
  const textIn = (selector: string, selectors = SELECTORS): string =>
    convert(html, {
      wordwrap: false,
      selectors,
      formatters: { inCell },
      baseElements: { selectors: [selector], returnDomByDefault: selector === 'body' },
      limits: { maxInputLength: html.length, maxBaseElements: 1 },
    }).trim();
  return { title: textIn('h1') || textIn('title', []) || undefined, body: textIn('main') || textIn('body') };
}
