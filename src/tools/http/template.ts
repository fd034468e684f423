import { Liquid, type Template as LiquidTemplate, toValue } from 'liquidjs';
import { MAX_TEMPLATE_CHARACTERS } from './http-definition.js';

/** What one `{{ … }}` gave. */
export interface Slot {
  value?: unknown;
  /** Set when the last filter was `json` or `url_encode`, so that the value is not encoded a second time. */
  encoded?: { as: 'json' | 'url'; from?: unknown };
}

/** The author's own text is a string. Everything else is a slot, which the caller escapes for its place. */
export type Part = string | Slot;

const MAX_OUTPUT_CHARACTERS = 10_000_000;
/** Fences each slot in Liquid's output. JSON never holds this character unescaped, so no value can fake it. */
const FENCE = '\0';
/** These read files, or write to the output without passing `outputEscape`. */
const REMOVED_TAGS = [
  'include',
  'render',
  'layout',
  'block',
  'echo',
  'liquid',
  'cycle',
  'capture',
  'tablerow',
];

class Encoded implements Slot {
  constructor(
    readonly value: string,
    readonly encoded: Slot['encoded'],
  ) {}

  toString(): string {
    return this.value;
  }
}

function fence(output: unknown): string {
  const slot: Slot = output instanceof Encoded ? output : { value: toValue(output) };
  return FENCE + JSON.stringify(slot) + FENCE;
}

function createLiquid(): Liquid {
  const engine = new Liquid({
    templates: {},
    strictFilters: true,
    ownPropertyOnly: true,
    timezoneOffset: 0,
    // Liquid would answer a missing variable named `size` with the size of the scope.
    globals: { size: undefined },
    parseLimit: MAX_TEMPLATE_CHARACTERS,
    renderLimit: 1000,
    memoryLimit: MAX_OUTPUT_CHARACTERS,
    outputEscape: fence,
  });
  for (const tag of REMOVED_TAGS) Reflect.deleteProperty(engine.tags, tag);
  engine.unregisterFilter('raw');
  engine.unregisterFilter('sample');
  engine.registerFilter(
    'json',
    (from: unknown) => new Encoded(JSON.stringify(from ?? null), { as: 'json', from }),
  );
  engine.registerFilter(
    'url_encode',
    (from: unknown) => new Encoded(percentEncode(from), { as: 'url', from }),
  );
  return engine;
}

const liquid = createLiquid();

export class Template {
  /** The paths of the variables that it reads, such as `['context', 'customer', 'id']`. */
  readonly variables: string[][];
  private readonly parsed: LiquidTemplate[];

  /** Throws if the source is not valid Liquid. */
  constructor(readonly source: string) {
    if (source.includes(FENCE)) throw new SyntaxError('must not contain a NUL character');
    this.parsed = liquid.parse(source);
    this.variables = liquid.globalVariableSegmentsSync(this.parsed).map((path) => path.map(String));
  }

  render(scope: object): Part[] {
    const output = liquid.renderSync(this.parsed, scope) as string;
    if (output.length > MAX_OUTPUT_CHARACTERS) throw new RangeError('The rendered template is too long');
    return output
      .split(FENCE)
      .map((piece, index): Part => (index % 2 === 0 ? piece : (JSON.parse(piece) as Slot)))
      .filter((part) => part !== '');
  }
}

export function asText(value: unknown): string {
  if (value === undefined || value === null) return '';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

export function percentEncode(value: unknown): string {
  return encodeURIComponent(asText(value).toWellFormed());
}

export function joinParts(
  parts: Part[],
  write: (slot: Slot) => string = ({ value }) => asText(value),
): string {
  return parts.map((part) => (typeof part === 'string' ? part : write(part))).join('');
}

/** Splits a source so that odd pieces are Liquid markup and even ones are plain text. */
export function splitMarkup(source: string): string[] {
  return source.split(/(\{\{.*?\}\}|\{%.*?%\})/s);
}

export function hasMarkup(source: string): boolean {
  return /\{[{%]/.test(source);
}
