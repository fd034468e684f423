import type { ReactNode } from 'react';
import { NumberField, SecretField, TextField } from '../ui/fields.js';

export const BLANK_ENDPOINT = { slug: '', url: '', secret: '', max_attempts: 12 };

/** For anything that gets signed POSTs. */
export function EndpointFields(): ReactNode {
  return (
    <>
      <TextField name="url" label="URL" placeholder="https://" required />
      <SecretField
        name="secret"
        label="Signing secret"
        description="Leave it empty to keep the current one, or to have one made."
      />
      <NumberField name="max_attempts" label="Attempts before giving up" allowDecimal={false} required />
    </>
  );
}
