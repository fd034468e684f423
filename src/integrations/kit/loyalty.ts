import { z } from 'zod';
import { refuse } from './vendor-error.js';

export const ADJUST_POINTS = {
  name: 'adjust_points',
  title: 'Adjust loyalty points',
  description: "Adds points to the customer's balance, or takes some away. get_loyalty shows the balance.",
  input: z.strictObject({
    points: z
      .int32()
      .refine((points) => points !== 0, 'must not be zero')
      .describe('Negative to take points away'),
    reason: z.string().trim().min(1).max(200).describe('The customer can see this in their history'),
  }),
};

/** For the approver. Refuses to take away more than there is. */
export function summariseAdjustment(
  { points, reason }: z.output<typeof ADJUST_POINTS.input>,
  balance: number,
): string {
  if (points < 0 && -points > balance) refuse(`The balance is only ${balance} points.`);
  const change = points > 0 ? `Add ${points} points to` : `Take ${-points} points from`;
  return `${change} a balance of ${balance}: ${reason}`;
}
