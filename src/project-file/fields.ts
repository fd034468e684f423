/** Reading and changing the fields of a JSON value by their paths. */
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
