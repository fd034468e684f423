import { z } from 'zod';

export const MAX_LABELS = 20;
const MAX_LENGTH = 40;

/** Labels are stored unencrypted, so what looks like an address or a number is kept out of them. */
const PERSONAL = /@|(?:\p{N}[^\p{L}\p{N}]*){5}/u;

function clean(text: string): string {
  return (text.toLowerCase().match(/[\p{L}\p{N}_][\p{L}\p{M}\p{N}_]*/gu) ?? []).join('-');
}

/** "Billing Issue!" and "billing-issue" are one label. */
export const conversationLabelSchema = z
  .string()
  .max(200, { abort: true })
  .normalize('NFKC')
  .refine((text) => !PERSONAL.test(text), 'must name a topic, not an email address or a long number')
  .transform(clean)
  .pipe(z.string().min(1, 'must hold a letter or a digit').max(MAX_LENGTH));
