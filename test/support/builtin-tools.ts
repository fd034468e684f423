import type { Api, Chat } from './api.js';
import type { Product } from './product.js';
import { call, say } from './scripted-model.js';

/** Has the customer write `text` and the model call one tool. Returns the tool's result as the model read it. */
export async function useTool(
  product: Product,
  chat: Chat,
  name: string,
  args: object = {},
  text = 'Please',
) {
  let result = '';
  product.model.respond(({ last }) => {
    if (last.kind === 'customer') return call(name, args);
    if (last.kind === 'results') result = last.text;
    return say('Noted.');
  });
  await chat.say(text);
  return result;
}

export const withoutApproval = (api: Api, tool: string) =>
  api.patch(`/v1/tools/${tool}`, { policy: { require_approval: false } });

export const order = (customer: object, fields: object = {}) => ({
  customer,
  status: 'paid',
  items: [{ name: 'Walnut desk', quantity: 1, unit_price: 420 }],
  total: 420,
  currency: 'EUR',
  shipping: { status: 'in transit', tracking_number: 'TRACK-77', address: '5 Elm Road' },
  ...fields,
});
