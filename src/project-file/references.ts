import { mapLeaves, type Path } from '../platform/json.js';
import { HIDDEN } from '../platform/outbound/hide-secrets.js';

/** `${NAME}` or `${NAME:keep}`. A second `$` before it makes it plain text. */
const REFERENCE = /\$(\$?)\{([A-Za-z_]\w*)(:keep)?\}/g;

export type Variables = Record<string, string | undefined>;

export interface Reference {
  name: string;
  path: Path;
  isSet: boolean;
  /** Without the variable, the secret that the project has stays. */
  keeps: boolean;
}

/** Instructions go to the model, so they are no place for a secret and are taken as they are written. */
const takesReferences = (leaf: unknown, path: Path): leaf is string =>
  typeof leaf === 'string' && path.at(-1) !== 'instructions';

/** An empty variable counts as unset, since that is how CI systems pass a secret that they lack. */
export function resolveReferences(
  written: unknown,
  variables: Variables,
): { value: unknown; references: Reference[] } {
  const references: Reference[] = [];
  const value = mapLeaves(written, (leaf, path) => {
    if (!takesReferences(leaf, path)) return leaf;
    return leaf.replace(REFERENCE, (whole, escape: string, name: string, keep?: string) => {
      if (escape) return whole.slice(1);
      const given = (Object.hasOwn(variables, name) && variables[name]) || undefined;
      references.push({ name, path, isSet: given !== undefined, keeps: keep !== undefined });
      return given ?? HIDDEN;
    });
  });
  return { value, references };
}

/** Keeps text that looks like a reference from being read as one. */
export function escapeReferences(value: unknown): unknown {
  return mapLeaves(value, (leaf, path) =>
    takesReferences(leaf, path) ? leaf.replace(REFERENCE, '$$$&') : leaf,
  );
}

export function variableName(...words: PropertyKey[]): string {
  return words
    .join('_')
    .toUpperCase()
    .replace(/\W+/g, '_')
    .replace(/^(?=\d)/, '_');
}
