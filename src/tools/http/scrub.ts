import { unescape } from 'node:querystring';
import { hideEchoes } from '../../platform/outbound/hide-secrets.js';
import type { HttpSettings } from './http-definition.js';
import { isCredential, secretsByField } from './secrets.js';
import { splitMarkup } from './template.js';

/** Scrubbing these headers' values, such as a date for a version, would damage honest answers. */
const PUBLIC_HEADER =
  /^(accept|content-|cache-control|user-agent|origin|referer|prefer|idempotency-key)|version$/;
const MIN_UNNAMED_SECRET_LENGTH = 8;

/** Hides every secret of the request that the endpoint echoed. */
export function scrub(text: string, http: HttpSettings, sentHeaders: Record<string, string>): string {
  return hideEchoes(text, secretsOf(http, sentHeaders));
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
export function secretsInHeader(name: string, value: string): string[] {
  if (PUBLIC_HEADER.test(name)) return [];
  const whole = value.trim().replace(/^(bearer|basic|token) +/i, '');
  const pieces = whole.split(/[\s,;:="]+/).filter((piece) => /^(?=.*\d).{8}|^.{16}/.test(piece));
  const isSecret = isCredential(name, whole) || whole.length >= MIN_UNNAMED_SECRET_LENGTH;
  return isSecret ? [whole, ...pieces] : [];
}
