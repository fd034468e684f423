/** Reading and changing JSON values. */
export type Path = readonly PropertyKey[];
type Container = Record<PropertyKey, unknown>;

export const isContainer = (value: unknown): value is Container =>
  typeof value === 'object' && value !== null;

export function valueAt(value: unknown, path: Path): unknown {
  return path.reduce(
    (inner, key) => (isContainer(inner) && Object.hasOwn(inner, key) ? inner[key] : undefined),
    value,
  );
}

/** A copy with one field replaced or, without `replacement`, removed. The rest is shared. */
export function withField(value: unknown, [key, ...rest]: Path, replacement?: unknown): unknown {
  if (key === undefined) return replacement;
  if (!isContainer(value)) return value;
  const inner = withField(value[key], rest, replacement);
  if (Array.isArray(value)) return value.with(Number(key), inner);
  return Object.fromEntries(
    Object.entries({ ...value, [key]: inner }).filter(([, each]) => each !== undefined),
  );
}

/** A copy with every text, number, boolean and null changed. */
export function mapLeaves(
  value: unknown,
  change: (leaf: unknown, path: Path) => unknown,
  path: Path = [],
): unknown {
  if (!isContainer(value)) return change(value, path);
  if (Array.isArray(value)) return value.map((item, index) => mapLeaves(item, change, [...path, index]));
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [key, mapLeaves(inner, change, [...path, key])]),
  );
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function mapValues<From, To>(
  record: Record<string, From>,
  change: (value: From, name: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value, name)]));
}

/** Copies a JSON value with each string changed. `field` is the string's dotted path. */
export function mapStrings(
  value: unknown,
  field: string,
  change: (text: string, field: string) => unknown,
): unknown {
  return mapLeaves(value, (leaf, path) => (typeof leaf === 'string' ? change(leaf, path.join('.')) : leaf), [
    field,
  ]);
}

export function nestsDeeperThan(levels: number, value: unknown): boolean {
  if (!isContainer(value)) return false;
  return levels === 0 || Object.values(value).some((inner) => nestsDeeperThan(levels - 1, inner));
}
