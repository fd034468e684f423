import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { Decimal } from 'decimal.js';
import type { FastifyPluginCallback } from 'fastify';

interface Refund {
  refund_id: string;
  order_id: string;
  amount: number;
}

/** Made-up orders that belong to nobody. A real store must check that the customer owns the order. */
export const ORDERS = [
  { order_id: '1001', item: 'Cast-iron teapot', status: 'delivered', total: 42.5 },
  { order_id: '1002', item: 'Linen apron', status: 'on its way', total: 28 },
  { order_id: '1003', item: "Chef's knife", status: 'being packed', total: 119 },
];

const NO_SUCH_ORDER = { error: 'There is no such order.' };

const REFUND_SCHEMA = {
  headers: { type: 'object', required: ['idempotency-key'] },
  body: { type: 'object', required: ['amount'], properties: { amount: { type: 'number', minimum: 0.01 } } },
};

/** The shop's own backend, which knows nothing of Countersign. */
export const store: FastifyPluginCallback<{ ledgerFile: string }> = (server, { ledgerFile }, done) => {
  const saved = existsSync(ledgerFile) ? readFileSync(ledgerFile, 'utf8') : '[]';
  const refundsByKey = new Map(JSON.parse(saved) as [string, Refund][]);

  function record(key: string, refund: Refund): Refund {
    writeFileSync(`${ledgerFile}.new`, JSON.stringify([...refundsByKey, [key, refund]]), {
      mode: 0o600,
      flush: true,
    });
    renameSync(`${ledgerFile}.new`, ledgerFile);
    refundsByKey.set(key, refund);
    return refund;
  }

  function findOrder(id: string): { refundable: number } | undefined {
    const order = ORDERS.find(({ order_id }) => order_id === id);
    if (!order) return undefined;
    const refunds = [...refundsByKey.values()].filter(({ order_id }) => order_id === id);
    const left = refunds.reduce((sum, { amount }) => sum.minus(amount), new Decimal(order.total));
    return { ...order, refundable: left.toNumber() };
  }

  server.get<{ Params: { id: string } }>(
    '/orders/:id',
    (request, reply) => findOrder(request.params.id) ?? reply.code(404).send(NO_SUCH_ORDER),
  );

  server.post<{ Params: { id: string }; Headers: { 'idempotency-key': string }; Body: { amount: number } }>(
    '/orders/:id/refunds',
    { schema: REFUND_SCHEMA },
    ({ params: { id }, headers: { 'idempotency-key': key }, body: { amount } }, reply) => {
      const earlier = refundsByKey.get(key);
      if (earlier) return earlier;
      const order = findOrder(id);
      if (!order) return reply.code(404).send(NO_SUCH_ORDER);
      if (amount > order.refundable)
        return reply.code(422).send({ error: 'That is more than is left to refund.' });
      return record(key, { refund_id: `R-${refundsByKey.size + 1}`, order_id: id, amount });
    },
  );
  done();
};
