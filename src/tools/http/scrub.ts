import { unescape } from 'node:querystring';
import type { HttpSettings } from './http-definition.js';
import { HIDDEN, isCredential, MIN_SECRET_LENGTH, secretsByField } from './secrets.js';
import { splitMarkup } from './template.js';

/** Scrubbing these headers' values, such as a date for a version, would damage honest answers. */
const PUBLIC_HEADER =
  /^(accept|content-|cache-control|user-agent|origin|referer|prefer|idempotency-key)|version$/;
const MIN_UNNAMED_SECRET_LENGTH = 8;
const OTHER_SPELLINGS: Record<string, string[]> = {
  ' ': ['\\+'],
  '\n': ['\\\\n'],
  '\t': ['\\\\t'],
  '&': ['&amp;'],
  '<': ['&lt;'],
  '>': ['&gt;'],
  '"': ['&quot;'],
};

/** Hides every secret of the request that the endpoint echoed, however it spelled it. */
export function scrub(text: string, http: HttpSettings, sentHeaders: Record<string, string>): string {
  const patterns = [...new Set(secretsOf(http, sentHeaders))]
    .filter((secret) => secret.length >= MIN_SECRET_LENGTH)
    // In pieces, because a pattern for thousands of characters is more than V8 will compile.
    .flatMap((secret) => secret.match(/.{200}(?=.{200})|.+/gsu) ?? [])
    // A secret that contains another goes first, so that no remainder shows.
    .sort((a, b) => b.length - a.length)
    .map((secret) => secret.replace(/[^a-z0-9]/giu, anySpelling));
  return patterns.length === 0 ? text : text.replace(new RegExp(patterns.join('|'), 'gi'), HIDDEN);
}

function secretsOf(http: HttpSettings, sentHeaders: Record<string, string>): string[] {
  const configured = [...secretsByField(http)].flatMap(([field, value]) => {
    const [, header] = field.split('http.headers.');
    if (header === undefined) return [value, unescape(value), value.replace(/\\(.)/g, '$1')];
    const texts = splitMarkup(value).filter((_piece, index) => index % 2 === 0);
    // Beside a variable, plain words such as `Bearer` or `customer-` are labels.
    const candidates = texts.length === 1 ? texts : texts.filter((text) => /\d|\S{16}/.test(text));
    return candidates.flatMap((text) => secretsInHeader(header, text));
  });
  const sent = Object.entries(sentHeaders).filter(([name, value]) => isCredential(name, value));
  return [...configured, ...sent.flatMap(([name, value]) => secretsInHeader(name, value))];
}

/** The value, and what stands behind a scheme (`Bearer …`) or a name (`session=…`), which can be echoed alone. */
function secretsInHeader(name: string, value: string): string[] {
  if (PUBLIC_HEADER.test(name)) return [];
  const whole = value.trim().replace(/^(bearer|basic|token) +/i, '');
  const pieces = whole.split(/[\s,;:="]+/).filter((piece) => /^(?=.*\d).{8}|^.{16}/.test(piece));
  const isSecret = isCredential(name, whole) || whole.length >= MIN_UNNAMED_SECRET_LENGTH;
  return isSecret ? [whole, ...pieces] : [];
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
