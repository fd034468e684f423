import { stringify } from 'safe-stable-stringify';

/** JSON with sorted keys, so that equal values have equal text. */
export function canonicalJson(value: unknown): string {
  return stringify(value) ?? '';
}
