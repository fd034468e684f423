import type { Api } from './api.js';
import type { Product } from './product.js';
import { call, recite } from './scripted-model.js';

/** A project whose agent asks for a refund of X when a customer writes "refund X". */
export function refundDesk(product: Product, policy?: object) {
  product.model.respond(({ last }) =>
    last.kind === 'customer' && last.text.startsWith('refund ')
      ? call('refund', { order_id: last.text.slice('refund '.length), amount: 20 })
      : recite(last),
  );
  return product.project({ tools: { refund: product.refundTool(policy) } });
}

/** Starts a conversation and leaves a refund waiting in it. */
export async function askForRefund(api: Api, order = 'A1', fields?: object) {
  const chat = await api.chat(fields);
  await chat.say(`refund ${order}`);
  const [approval] = await chat.approvals();
  return { chat, approval, path: `/v1/approvals/${approval.id}` };
}
