import { isDeepStrictEqual } from 'node:util';
import type { ResourceKind } from '../configuration/resource-kind.js';
import { isContainer, valueAt, withField, type Path } from '../platform/json.js';
import type { FieldChange } from './file.schema.js';

/** Deep enough for `parameters.0.required`, and shallow enough to stay out of a large input schema. */
const DEFAULTS_DEPTH = 3;

export const shownOf = (kind: ResourceKind, value: object | undefined): object | undefined =>
  value && (kind.hideSecrets?.(value) ?? value);

function pathsIn(value: unknown, depth: number): Path[] {
  if (depth === 0 || !isContainer(value)) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    ...(Array.isArray(value) ? [] : [[key]]),
    ...pathsIn(inner, depth - 1).map((path) => [key, ...path]),
  ]);
}

/** Leaves out each field that the schema would fill in the same way. */
export function withoutDefaults(kind: ResourceKind, value: object): object {
  return pathsIn(value, DEFAULTS_DEPTH).reduce((brief: object, path) => {
    const briefer = withField(brief, path) as object;
    return isDeepStrictEqual(kind.schema.safeParse(briefer).data, value) ? briefer : brief;
  }, value);
}

function changedPaths(from: unknown, to: unknown, path: Path): Path[] {
  if (isDeepStrictEqual(from, to)) return [];
  const hasParts = (value: unknown): boolean =>
    isContainer(value) && (!Array.isArray(value) || value.some(isContainer));
  const keys = new Set([from, to].filter(isContainer).flatMap((value) => Object.keys(value)));
  if (![from, to].every((value) => value === undefined || hasParts(value)) || keys.size === 0) return [path];
  return [...keys].flatMap((key) => changedPaths(valueAt(from, [key]), valueAt(to, [key]), [...path, key]));
}

/** A field is hidden if the API would hide any of it, before or after, or if a variable fills it. */
export function fieldChanges(
  kind: ResourceKind,
  previous: object | undefined,
  value: object,
  filled: Path[],
): FieldChange[] {
  const [shownBefore, shownNow] = [shownOf(kind, previous), shownOf(kind, value)];
  return changedPaths(previous, previous ? value : withoutDefaults(kind, value), []).map((path) => {
    const field = path.join('.');
    const [from, to] = [valueAt(previous, path), valueAt(value, path)];
    const isOpen =
      isDeepStrictEqual([from, to], [valueAt(shownBefore, path), valueAt(shownNow, path)]) &&
      !filled.some((other) => `${other.join('.')}.`.startsWith(`${field}.`));
    return isOpen ? { field, from, to } : { field, hidden: true };
  });
}
