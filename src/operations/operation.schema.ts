import { z } from 'zod';

export const retriedSchema = z.object({ id: z.uuid(), status: z.literal('pending') });
export type Retried = z.output<typeof retriedSchema>;
