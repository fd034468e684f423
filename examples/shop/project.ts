// What the CLI needs to know of the example. countersign.yaml describes the rest.

export const SHOP_PROJECT = { slug: 'example-shop', name: 'Example shop' };
export const SHOP_AGENT = { slug: 'support' };
