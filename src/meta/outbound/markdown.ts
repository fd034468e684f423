import { decodeHTMLStrict } from 'entities/decode';
import type { MarkedToken, Token, Tokens } from 'marked';
import type { MetaChannel } from '../../channels/meta-channel.js';

/** What goes on both sides of styled text. */
type Marks = Record<'strong' | 'em' | 'del' | 'codespan' | 'code', string>;

const WHATSAPP: Marks = { strong: '*', em: '_', del: '~', codespan: '`', code: '```' };
/** Struck-out text keeps its marks, or an old price would read as the current one. */
const PLAIN: Marks = { strong: '', em: '', del: '~', codespan: '', code: '' };

/** WhatsApp has a markup of its own, and the others show plain text. None has links, so their addresses are spelt out. */
export async function renderMarkdown(markdown: string, type: MetaChannel['type']): Promise<string> {
  const { lexer } = await import('marked');
  try {
    const text = blocks(lexer(markdown), type === 'whatsapp' ? WHATSAPP : PLAIN, '\n\n');
    return text.trim() ? text : markdown;
  } catch (error) {
    // Thousands of nested quotes overflow the parser's stack.
    if (error instanceof RangeError) return markdown;
    throw error;
  }
}

function blocks(tokens: Token[], marks: Marks, separator: string): string {
  return tokens
    .map((token) => render(token as MarkedToken, marks))
    .filter(Boolean)
    .join(separator);
}

const inline = (tokens: Token[], marks: Marks): string => blocks(tokens, marks, '');

function render(token: MarkedToken, marks: Marks): string {
  switch (token.type) {
    case 'heading':
    case 'strong':
    case 'em':
    case 'del': {
      const style = token.type === 'heading' ? 'strong' : token.type;
      return marks[style] + inline(token.tokens, { ...marks, [style]: '' }) + marks[style];
    }
    case 'code':
    case 'codespan':
      return marks[token.type] + token.text + marks[token.type];
    case 'link':
    case 'image':
      return link(token);
    case 'list':
      return list(token, marks);
    case 'table':
      return [token.header, ...token.rows]
        .map((row) => row.map((cell) => inline(cell.tokens, marks)).join(' | '))
        .join('\n');
    case 'blockquote':
      return blocks(token.tokens, marks, '\n').replace(/^/gm, '> ');
    case 'paragraph':
    case 'text':
      return token.tokens ? inline(token.tokens, marks) : decodeHTMLStrict(token.text);
    case 'escape':
      return token.text;
    case 'br':
      return '\n';
    case 'space':
    case 'hr':
    case 'def':
    case 'checkbox':
      return '';
    default:
      return token.raw.trimEnd();
  }
}

function link({ href, tokens }: Tokens.Link | Tokens.Image): string {
  const label = inline(tokens, PLAIN);
  // Strictly, or `?a=1&copy=2` would gain a ©.
  const address = decodeHTMLStrict(href).replace(/^(mailto|tel):/, '');
  if (!label) return address;
  return [label, `http://${label}`].includes(address) ? label : `${label} (${address})`;
}

function list({ items, ordered, start }: Tokens.List, marks: Marks): string {
  const lines = items.map(({ tokens, task, checked }, index) => {
    const bullet = ordered ? `${Number(start) + index}.` : '-';
    const box = checked ? '[x] ' : '[ ] ';
    return `${bullet} ${task ? box : ''}${blocks(tokens, marks, '\n').replaceAll('\n', '\n  ')}`;
  });
  return lines.join('\n');
}
