import { expect, test } from '@jest/globals';
import { StandIns } from '../../src/simulations/capture/stand-ins.js';

const customer = { name: 'Zoë Okafor', email: 'zoe@okafor.net', phone: '+1 415-555-0132', verified: [] };
const replaced = <Value>(value: Value, sensitive: string[] = [], args = {}) =>
  new StandIns(customer, [{ arguments: args, sensitive }], [value]).in(value);

test('a detail gets one stand-in, wherever and however it is written', () => {
  const { line, args } = replaced({
    line: 'ZOE here (Zoe@Okafor.net, 4155550132), about order #1001 and order 1002',
    args: {
      id: '1001',
      number: 1001,
      first: 'Zoë',
      to: 'zoe@okafor.net',
      call: '+1 415-555-0132',
      amount: 42.5,
    },
  });
  const phone = args.call.replace(/^\+1|\D/g, '');
  const other = /order (\d{4})$/.exec(line)![1];
  expect(line).toBe(`${args.first} here (${args.to}, ${phone}), about order #${args.id} and order ${other}`);
  expect(args).toMatchObject({ number: Number(args.id), to: 'customer1@example.com', amount: 42.5 });
  expect(new Set([args.id, other, '1001']).size).toBe(3);
  expect(line).not.toMatch(/zoe|okafor|5550132|1002/i);
});

test("a field's name gives away other people's details, and products keep theirs", () => {
  const { order, line } = replaced({
    order: {
      shipping: { name: 'Bram Visser', city: 'Utrecht', zip: '3511 AB' },
      items: [{ name: 'Teapot' }],
    },
    line: 'It is a gift for Bram in Utrecht',
  });
  expect(JSON.stringify([order, line])).not.toMatch(/Bram|Visser|Utrecht|3511/);
  expect(line).toBe(`It is a gift for ${order.shipping.name.split(' ')[0]} in ${order.shipping.city}`);
  expect(order.items).toEqual([{ name: 'Teapot' }]);
});

test('sensitive arguments, cards and secrets are gone', () => {
  const args = { answer: 'rosebud' };
  const { line, answer } = replaced(
    { ...args, line: 'rosebud; card 4242 4242 4242 4242; my password is hunter2' },
    ['answer'],
    args,
  );
  expect(line).not.toMatch(/rosebud|4242 4242|hunter2/);
  expect(line.startsWith(`${answer};`)).toBe(true);
});
