import type { ReactNode } from 'react';
import { TextField } from './fields.js';

/** For a new record. Saving under a slug that is taken would replace its owner, so the form refuses that. */
export function SlugField({ taken, label = 'ID' }: { taken: string[]; label?: string }): ReactNode {
  const others = taken.map((slug) => `(?!${slug}$)`).join('');
  const rule = 'Lower-case letters, digits, _ and -. It must be new, and cannot be changed later.';
  return (
    <TextField
      name="slug"
      label={label}
      description={rule}
      title={rule}
      pattern={`${others}[a-z0-9_\\-]{1,64}`}
      autoCapitalize="none"
      required
    />
  );
}
