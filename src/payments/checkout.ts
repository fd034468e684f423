/** Stripe Checkout, as far as payments use it. */
import { createHmac, timingSafeEqual } from 'node:crypto';
import { z } from 'zod';
import { path, VendorError } from '../integrations/kit/index.js';
import { withKey, type Api } from '../integrations/vendors/stripe/account.js';
import { toStripeAmount } from '../integrations/vendors/stripe/amounts.js';
import { owed, type Payment } from './payment.entity.js';

/** Stripe refuses a session that would end within half an hour. We end it on time ourselves. */
const OUTLIVES_HOLD_SECONDS = 35 * 60;
const SIGNATURE_TOLERANCE_SECONDS = 300;

const stripeId = z.string().regex(/^\w{1,255}$/);

const sessionSchema = z.object({
  id: stripeId,
  client_reference_id: z.uuid(),
  metadata: z.object({ countersign_project: z.string() }),
  payment_status: z.string(),
  amount_total: z.number().nullish(),
  currency: z.string().nullish(),
});
export type Session = z.output<typeof sessionSchema>;

export const sessionEventSchema = z.object({
  type: z.string().startsWith('checkout.session.'),
  data: z.object({ object: sessionSchema }),
});

const linkSchema = z.object({ id: stripeId, url: z.url() });

/** Nothing in the request comes from the clock, so a resend under `key` is the same request. */
export async function createSession(
  api: Api,
  payment: Payment,
  { key, successUrl }: { key: string; successUrl: string },
): Promise<z.output<typeof linkSchema>> {
  const price_data = {
    currency: payment.currency.toLowerCase(),
    unit_amount: toStripeAmount(owed(payment)),
    product_data: { name: payment.description },
  };
  const form = {
    mode: 'payment',
    line_items: [{ price_data, quantity: 1 }],
    success_url: successUrl,
    client_reference_id: payment.id,
    metadata: { countersign_project: payment.project_id },
    expires_at: Math.floor(Number(payment.due_by) / 1000) + OUTLIVES_HOLD_SECONDS,
  };
  return linkSchema.parse(await api.post('/checkout/sessions', { form, headers: withKey(key) }));
}

/** Returns the session if it had ended already, since it may then have been paid. */
export async function expireSession(api: Api, id: string): Promise<Session | undefined> {
  try {
    await api.post(path`/checkout/sessions/${id}/expire`);
    return undefined;
  } catch (error) {
    if (!(error instanceof VendorError) || error.fault !== 'refused') throw error;
    // Stripe also refuses to expire a session that has ended already.
    const session = await api.get<{ status: string }>(path`/checkout/sessions/${id}`);
    if (session.status === 'open') throw error;
    return sessionSchema.parse(session);
  }
}

/** The header holds one time and, while a secret is being rolled, several signatures. */
export function isSigned(body: Buffer, header: string, secret: string, now = Date.now()): boolean {
  const fields = new URLSearchParams(header.replaceAll(',', '&'));
  const time = fields.get('t') ?? '';
  const expected = createHmac('sha256', secret).update(`${time}.`).update(body).digest();
  return (
    Math.abs(now / 1000 - Number(time)) <= SIGNATURE_TOLERANCE_SECONDS &&
    fields
      .getAll('v1')
      .map((hex) => Buffer.from(hex, 'hex'))
      .some((given) => given.length === expected.length && timingSafeEqual(given, expected))
  );
}
