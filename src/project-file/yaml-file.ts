import { decodeBuffer } from 'encoding-sniffer';
import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  stringify,
  visit,
  type Document,
  type ErrorCode,
  type Node,
  type Scalar,
  type YAMLMap,
} from 'yaml';
import { Problem, type FieldError } from '../platform/http/problem.js';
import { isContainer } from '../platform/json.js';

const MAX_ALIAS_USES = 10_000;
const MAX_EXPANDED_SIZE = 20_000_000;
const MAX_NESTING = 64;
const MAX_MISTAKES = 100;

/** A postcode, a phone number or a long id, which would not read the same as a number. */
const losesDigits = ({ value, source = '' }: Scalar): boolean =>
  typeof value === 'number' && /^\+?\d+$/.test(source) && String(value) !== source;

/** In place of the parser's words, where those are obscure or quote text that may be a secret. */
const PLAINER_WORDS: Partial<Record<ErrorCode, string>> = {
  BAD_DQ_ESCAPE: 'a backslash in double quotes must be doubled',
  TAG_RESOLVE_FAILED: 'a value that starts with "!" needs quotes around it',
  UNEXPECTED_TOKEN:
    'this is not valid YAML. Check the indentation, and put quotes around text with special characters',
  MULTIPLE_DOCS: 'a second document starts here. Remove the "---"',
  NON_STRING_KEY: 'a value that starts with "{{" needs quotes around it',
};

interface Mistake extends Partial<FieldError> {
  line: number;
}

function refusal(file: string, mistakes: Mistake[]): Problem {
  const errors = mistakes
    .toSorted((a, b) => a.line - b.line)
    .slice(0, MAX_MISTAKES)
    .map((mistake) => ({ file, ...mistake }));
  const lines = errors.map(({ line, field, message }) =>
    [`${file}:${line}`, field, message].filter(Boolean).join(': '),
  );
  const count = mistakes.length === 1 ? 'a mistake' : `${mistakes.length} mistakes`;
  return new Problem(400, 'invalid_file', [`${file} has ${count}.`, ...lines].join('\n'), {
    field: errors[0]?.field,
    errors,
  });
}

export function decode(name: string, bytes: Uint8Array): string {
  const text = decodeBuffer(Buffer.from(bytes), { defaultEncoding: 'utf-8' }).replace(/\r\n?/g, '\n');
  const line = text.split('\n').findIndex((each) => /[\0\uFFFD]/.test(each)) + 1;
  if (line > 0) throw refusal(name, [{ line, message: 'is not UTF-8 text. Save the file as UTF-8' }]);
  return text;
}

/** Aliases let a small file stand for a huge or endless value. */
function checkExpansion(root: unknown): void {
  let size = 0;
  const measure = (value: unknown, depth: number): void => {
    size += typeof value === 'string' ? value.length + 10 : 10;
    if (size > MAX_EXPANDED_SIZE) throw new RangeError('is too large once its aliases are expanded');
    if (depth > MAX_NESTING) throw new RangeError(`nests deeper than ${MAX_NESTING} levels`);
    if (isContainer(value)) for (const inner of Object.values(value)) measure(inner, depth + 1);
  };
  measure(root, 0);
}

/** A YAML or JSON file that knows the line of each of its fields. */
export class YamlFile {
  readonly value: unknown;
  private readonly document: Document;
  private readonly lines = new LineCounter();

  constructor(
    readonly name: string,
    text: string,
  ) {
    this.document = parseDocument(text, {
      lineCounter: this.lines,
      schema: 'core',
      resolveKnownTags: false,
      merge: true,
      stringKeys: true,
      // The parser's own check takes quadratic time.
      uniqueKeys: false,
      // A pretty error quotes the line, which may hold a secret.
      prettyErrors: false,
    });
    const { errors, warnings } = this.document;
    const mistakes = [...errors, ...warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED')].map(
      ({ pos, code, message }) => ({
        line: this.lines.linePos(pos[0]).line,
        message: PLAINER_WORDS[code] ?? message,
      }),
    );
    if (mistakes.length > 0)
      throw refusal(name, [...new Map(mistakes.toReversed().map((one) => [one.line, one])).values()]);
    this.value = this.expand();
  }

  /** The refusal that names the line of each field, or of the nearest one above it that the file has. */
  refuse(errors: FieldError[]): Problem {
    return refusal(
      this.name,
      errors.map((error) => ({ line: this.lineOf(this.find(error.field).place), ...error })),
    );
  }

  /** A number or a boolean as its author spelled it, such as `1.10`. */
  spellingOf(field: string): string | undefined {
    const { node } = this.find(field);
    return isScalar(node) && node.value !== null ? node.source : undefined;
  }

  private expand(): unknown {
    const mistakes: Mistake[] = [];
    const anchors = new Set<string | undefined>();
    visit(this.document, {
      Node: (_key, node) => {
        if (isAlias(node) && !anchors.has(node.source))
          mistakes.push({
            line: this.lineOf(node),
            message: 'no anchor of this name comes before it. Text that starts with "*" needs quotes',
          });
        anchors.add(node.anchor);
        if (isMap(node)) mistakes.push(...this.repeatedKeys(node));
        if (isScalar(node) && losesDigits(node)) node.value = node.source;
      },
    });
    if (mistakes.length > 0) throw refusal(this.name, mistakes);
    try {
      const value: unknown = this.document.toJS({ maxAliasCount: MAX_ALIAS_USES });
      checkExpansion(value);
      return value;
    } catch (error) {
      throw refusal(this.name, [{ line: 1, message: (error as Error).message }]);
    }
  }

  private repeatedKeys({ items }: YAMLMap): Mistake[] {
    const byName = Map.groupBy(items, ({ key }) => (key as Scalar).source);
    return [...byName.values()]
      .flatMap((pairs) => pairs.slice(1))
      .map(({ key }) => ({ line: this.lineOf(key), message: 'this key appears twice' }));
  }

  private lineOf(node: unknown): number {
    return isNode(node) && node.range ? this.lines.linePos(node.range[0]).line : 1;
  }

  /** `node` is missing unless the file has that very field. */
  private find(field: string): { place?: unknown; node?: unknown } {
    let found: { place?: unknown; node?: unknown } = { node: this.document.contents };
    for (let rest = `${field}.`; rest;) {
      // A key may itself hold dots.
      const entry = this.entriesOf(found.node).find(({ key }) => rest.startsWith(`${key}.`));
      if (!entry) return { place: found.place };
      rest = rest.slice(entry.key.length + 1);
      found = { place: entry.place, node: this.resolve(entry.node) };
    }
    return found;
  }

  private resolve(node: unknown): unknown {
    return isAlias(node) ? node.resolve(this.document) : node;
  }

  /** A map's own entries come before those that `<<` merges in. */
  private entriesOf(parent: unknown): { key: string; place: unknown; node: unknown }[] {
    if (isSeq(parent)) return parent.items.map((node, index) => ({ key: String(index), place: node, node }));
    if (!isMap<Node & { source: string }>(parent)) return [];
    const own = parent.items.map(({ key, value }) => ({ key: key.source, place: key, node: value }));
    const merged = own
      .filter(({ key }) => key === '<<')
      .flatMap(({ node }) => (isSeq(node) ? node.items : [node]));
    return [...own, ...merged.flatMap((node) => this.entriesOf(this.resolve(node)))];
  }
}

export const toYaml = (value: unknown): string =>
  stringify(value, { lineWidth: 0, aliasDuplicateObjects: false, compat: 'yaml-1.1' });
