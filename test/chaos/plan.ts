/** Everything that the seed decides in advance: the faults, what customers ask for, and how the manager decides. */
import { Dice } from './dice.js';

export interface Size {
  seed: number;
  conversations: number;
  /** Requests for a write, in each conversation. */
  writes: number;
  /** Faults of processes. The mocks' own come on top. */
  faults: number;
}

export type Fault =
  | { action: 'kill' | 'pause'; target: 'api' | 'worker'; index: number; downMs: number }
  | { action: 'kill' | 'restart'; target: 'postgres' | 'temporal'; downMs: number };

export type WriteTool = 'refund' | 'credit' | 'voucher' | 'upgrade';

export interface Request {
  /** Names the request in every message, call and reply. */
  order: string;
  conversation: number;
  tool: WriteTool;
  verdict: 'approve' | 'deny' | 'ignore';
}

/** The requests are let loose, and the faults strike as the chosen mock is about to answer one of them. */
export interface Round {
  requests: Request[];
  trigger: 'model' | 'shop' | 'channel';
  faults: Fault[];
}

export interface Plan {
  size: Size;
  dice: Dice;
  rounds: Round[];
  requests: Map<string, Request>;
  /** About half of what will be asked for, so that each limit has something to refuse. */
  limits: { vouchers: number; upgrades: number; voucherSumPerCustomer: number };
}

/** Dealt in turn. A worker that dies alone shows how soon the other takes over. */
const DECK = [
  ['kill worker', 'pause api'],
  ['kill postgres', 'kill temporal'],
  ['pause worker', 'kill api'],
  ['kill worker'],
  ['restart postgres', 'pause worker'],
  ['kill worker'],
  ['restart temporal', 'kill api'],
];

/** A pause outlasts the heartbeat timeout, so the work is given to another process while the first still has it. */
const LEAST_DOWN_MS = { kill: 0, restart: 0, pause: 6000 };

export const orderIn = (text: string) => /order-\d+-\d+/.exec(text)?.[0] ?? '';
export const conversationOf = (order: string) => Number(order.split('-')[1]);
/** Each customer has two conversations, so that their limit must hold across both. */
export const customerOf = (conversation: number) => `customer-${conversation >> 1}@example.com`;

export function makePlan(size: Size): Plan {
  const dice = new Dice(size.seed);
  const rounds = dealFaults(size.faults, dice);
  const requests = Array.from({ length: size.conversations * size.writes }, (_, n): Request => {
    const conversation = n % size.conversations;
    const order = `order-${conversation}-${n}`;
    const tool = dice.pick({ refund: 10, credit: 7, voucher: 2, upgrade: 1 }, `tool ${order}`);
    const weights = { approve: 19, deny: 1, ignore: tool === 'upgrade' ? 5 : 0 };
    return { order, conversation, tool, verdict: dice.pick(weights, `verdict ${order}`) };
  });
  for (const request of requests) rounds[dice.below(rounds.length, request.order)].requests.push(request);

  const half = (name: WriteTool) =>
    Math.floor(requests.filter(({ tool, verdict }) => tool === name && verdict === 'approve').length / 2);
  return {
    size,
    dice,
    rounds,
    requests: new Map(requests.map((request) => [request.order, request])),
    limits: { vouchers: half('voucher'), upgrades: half('upgrade'), voucherSumPerCustomer: 100 },
  };
}

function dealFaults(count: number, dice: Dice) {
  const rounds: Round[] = [];
  let left = count;
  do {
    const label = `round ${rounds.length}`;
    const faults = DECK[rounds.length % DECK.length].slice(0, left).map((card) => {
      const [action, target] = card.split(' ') as [Fault['action'], Fault['target']];
      const downMs = LEAST_DOWN_MS[action] + dice.below(3000, `${label} ${card} down`);
      return { action, target, index: dice.below(2, `${label} ${card} index`), downMs } as Fault;
    });
    rounds.push({ requests: [], trigger: dice.pick({ model: 1, shop: 3, channel: 1 }, label), faults });
    left -= faults.length;
  } while (left > 0);
  return rounds;
}
