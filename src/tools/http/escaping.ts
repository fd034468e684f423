import { asText, joinParts, type Part, percentEncode, type Slot } from './template.js';

/** The call cannot be turned into a request. The message is for the model and holds no secret. */
export class UnrenderableError extends Error {}

const DOT_SEGMENT = /(^|[/\\])(\.|%2e){1,2}([/\\;]|$)/i;

function beforeEncoding({ value, encoded }: Slot, as: 'json' | 'url'): unknown {
  return encoded?.as === as ? encoded.from : value;
}

function loneSlot([first, ...rest]: Part[]): Slot | undefined {
  return typeof first === 'object' && rest.length === 0 ? first : undefined;
}

/** A template that is exactly one `{{ … }}` keeps the value's type, and is undefined when the value is missing. */
export function toJsonValue(parts: Part[]): unknown {
  const slot = loneSlot(parts);
  return slot ? slot.value : joinParts(parts);
}

/** Like `toJsonValue`, for a pair that is URL-encoded afterwards. */
export function toFormValue(parts: Part[]): unknown {
  return toJsonValue(
    parts.map((part) => (typeof part === 'string' ? part : { value: beforeEncoding(part, 'url') })),
  );
}

export function toFormText(parts: Part[]): string {
  return joinParts(parts, (slot) => percentEncode(beforeEncoding(slot, 'url')));
}

/** An array repeats its name. A missing value leaves the pair out. */
export function encodePairs(pairs: Record<string, unknown>): string {
  return Object.entries(pairs)
    .flatMap(([name, value]) =>
      [value ?? []].flat().map((item) => `${percentEncode(name)}=${percentEncode(item)}`),
    )
    .join('&');
}

export function toUrl(parts: Part[]): string {
  let url = '';
  for (const part of parts) {
    if (typeof part !== 'string' && !url.includes('?')) checkPathValue(asText(beforeEncoding(part, 'url')));
    url += toFormText([part]);
  }
  // Harmless values can still add up to `..`, which URL parsers resolve to another path.
  if (DOT_SEGMENT.test(url.replace(/\?.*/s, '')))
    throw new UnrenderableError('The URL path has a "." or ".." part.');
  return url;
}

function checkPathValue(value: string): void {
  if (value.trim() === '') throw new UnrenderableError('A value for the URL path is missing or empty.');
  if (DOT_SEGMENT.test(value)) throw new UnrenderableError('A value for the URL path cannot be "." or "..".');
}

/** Headers carry printable ASCII only, so everything else in a value is percent-encoded. */
export function toHeaderValue(parts: Part[]): string {
  return joinParts(parts, ({ value }) => asText(value).replace(/[^ -~]+/g, percentEncode));
}

/** Between quotes a value becomes part of the string. Anywhere else it becomes one whole JSON value. */
export function toJsonText(parts: Part[]): string {
  let json = '';
  let inString = false;
  for (const part of parts) {
    if (typeof part === 'string') {
      for (const [token] of part.matchAll(/\\.|"/gs)) if (token === '"') inString = !inString;
      json += part;
    } else if (inString) {
      json += JSON.stringify(asText(part.value)).slice(1, -1);
    } else {
      json += JSON.stringify(beforeEncoding(part, 'json') ?? null);
    }
  }
  try {
    JSON.parse(json);
  } catch {
    throw new UnrenderableError('The body template does not give valid JSON.');
  }
  return json;
}
