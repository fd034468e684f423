import { z } from 'zod';
import { setting } from './connector.js';

/** For a vendor whose prices come without a currency. */
export const shopCurrency = setting("The currency of your shop's prices, such as USD").regex(
  /^[A-Z]{3}$/,
  'must be three capital letters',
);

/** "123" of "gid://shopify/Product/123". Shopify's apps take the number alone. */
export function withoutGid(id: string): string {
  return id.replace(/^gid:\/\/shopify\/\w+\//, '');
}

export const productId = z.string().trim().min(1).max(100).describe("The shop's own id of a product");
