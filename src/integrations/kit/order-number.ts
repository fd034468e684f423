import { z } from 'zod';
import { orderKey } from '../../platform/order-key.js';

export { orderKey };

export const orderNumberSchema = z
  .string()
  .max(100)
  .refine((number) => orderKey(number) !== '', 'must be an order number');
