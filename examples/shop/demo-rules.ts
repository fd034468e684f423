// The demo model is these few rules, not an AI. It lets the example run before a real model is configured.

export interface Message {
  role: string;
  content?: string | null;
  tool_calls?: { function: { name: string } }[];
}

export type Move = { say: string } | { call: string; with: object };

/** What the store answers: an order, or a refund. */
interface StoreAnswer {
  order_id?: string;
  item?: string;
  status?: string;
  total?: number;
  refundable?: number;
  refund_id?: string;
  amount?: number;
}

const ORDER_NUMBER = /(?<![$\d.,])\d{3,12}(?!\d)/;
const AMOUNT = /\$(\d{1,9}(?:\.\d\d?)?)/;
const REFUND = /refund|money back/i;
const NEGATED_REFUND = /\b(?:no|not|don['’]?t|never)\b[^.,!?]{0,30}(?:refund|money back)/i;

const WHICH_ORDER = 'Which order would you like refunded?';
const NO_REFUNDS = 'I am sorry, I cannot make refunds at the moment.';
const HELP =
  'I am a rule-based demo, so I know just two things. Try "Where is order 1002?" or "Please refund order 1001".';

const dollars = (amount = 0): string => `$${amount.toFixed(2)}`;

export function nextMove(prompt: Message[], tools: string[]): Move {
  const messages = prompt.filter(({ content }) => !content?.startsWith('<countersign_situation>'));
  const last = messages.at(-1);
  if (!last) return { say: HELP };
  const asked = messages.findLast(({ role }) => role === 'user')?.content ?? '';
  const called = messages.at(-2)?.tool_calls?.[0]?.function.name;
  if (last.role === 'user' || called === 'select_scenario') {
    if (!wantsRefund(messages) || tools.includes('refund_order')) return answerCustomer(asked, messages);
    const canSelect = last.role === 'user' && tools.includes('select_scenario');
    return canSelect ? { call: 'select_scenario', with: { scenario: 'refund' } } : { say: NO_REFUNDS };
  }
  if (called === 'get_order') return afterLookup(storeAnswer(last), asked, messages);

  // Outcomes can arrive together, and each must be told.
  const news = messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1);
  return {
    say: news
      .filter(({ role }) => role !== 'user')
      .map(tellRefundNews)
      .join(' '),
  };
}

function answerCustomer(text: string, messages: Message[]): Move {
  const named = ORDER_NUMBER.exec(text)?.[0];
  if (named) return { call: 'get_order', with: { order_id: named } };
  if (!wantsRefund(messages)) return { say: HELP };
  const discussed = messages.map(storeAnswer).findLast(({ order_id }) => order_id)?.order_id;
  return discussed ? { call: 'get_order', with: { order_id: discussed } } : { say: WHICH_ORDER };
}

function afterLookup(
  { order_id, item, status, total, refundable }: StoreAnswer,
  asked: string,
  messages: Message[],
): Move {
  if (!order_id) return { say: 'I could not find that order. This shop has orders 1001, 1002 and 1003.' };
  if (!wantsRefund(messages)) return { say: `Order ${order_id} (${item}, ${dollars(total)}) is ${status}.` };
  if (!refundable) return { say: `Order ${order_id} has already been refunded in full.` };

  const amount = Number(AMOUNT.exec(asked)?.[1] ?? refundable);
  if (amount <= 0 || amount > refundable)
    return { say: `I can refund up to ${dollars(refundable)} of that order.` };
  return { call: 'refund_order', with: { order_id, amount } };
}

function tellRefundNews(message: Message): string {
  const { refund_id, order_id, amount } = storeAnswer(message);
  if (refund_id)
    return `Your refund of ${dollars(amount)} for order ${order_id} has been issued (${refund_id}).`;
  if (message.content?.includes('This is a simulation'))
    return 'Your refund has been issued. (In the playground, no money moves.)';
  const [ourWords = ''] = (message.content ?? '').split(/(?<!^)<untrusted_data>/);
  if (/unknown/i.test(ourWords))
    return 'I cannot tell yet whether the refund went through. A person will check.';
  if (/denied/i.test(ourWords)) return 'I am sorry, a manager has declined the refund.';
  if (/pending|waiting/i.test(ourWords))
    return 'I have asked a manager to approve the refund, and will tell you what they decide.';
  return 'I am sorry, the refund was not made.';
}

function wantsRefund(messages: Message[]): boolean {
  const index = messages.findLastIndex(({ role }) => role === 'user');
  const text = messages[index]?.content ?? '';
  const answersOurQuestion = messages[index - 1]?.content === WHICH_ORDER && ORDER_NUMBER.test(text);
  return (answersOurQuestion || REFUND.test(text)) && !NEGATED_REFUND.test(text);
}

/** Empty unless the message quotes one of the store's JSON answers. */
function storeAnswer({ role, content }: Message): StoreAnswer {
  const json = role === 'user' ? undefined : /^(?:Result: )?(\{.*\})$/m.exec(content ?? '')?.[1];
  try {
    return JSON.parse(json ?? '{}') as StoreAnswer;
  } catch {
    return {};
  }
}
