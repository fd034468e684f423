import type { Scenario } from './scenario.resource.js';

const steps = (...lines: string[]): string => lines.map((line, index) => `${index + 1}. ${line}`).join('\n');

/** Starting points that need built-in tools only. */
export const EXAMPLE_SCENARIOS: Record<string, Omit<Scenario, 'agent' | 'enabled'>> = {
  'order-status': {
    title: 'Where is my order?',
    description: 'The customer asks where an order is or when it will arrive.',
    instructions: steps(
      'Ask for the order number, unless the customer has given it.',
      'Call @lookup_order. If the customer must be verified first, use @verify_customer and try again.',
      'Tell them the status, and the tracking details if there are any. Do not guess a delivery date.',
      'If the order is overdue or lost, apologise and call @create_support_ticket.',
    ),
  },
  'damaged-item': {
    title: 'Damaged or wrong item',
    description: 'Something arrived broken, incomplete or not as ordered.',
    instructions: steps(
      'Apologise, and ask which order and item it is and what is wrong.',
      'Check the order with @lookup_order.',
      'Ask whether they would like a replacement or a refund. Promise neither.',
      'Call @create_support_ticket with the order, the item, the fault and their wish.',
    ),
  },
  'change-details': {
    title: 'Change contact details',
    description: 'The customer wants to change their name, email address or phone number.',
    instructions: steps(
      'If the customer is not verified, use @verify_customer.',
      'Ask them to write out the new value, and read it back.',
      'Call @update_customer_profile with exactly what they wrote.',
    ),
  },
  callback: {
    title: 'Call me back',
    description: 'The customer would rather talk on the phone.',
    instructions: steps(
      'Ask for their name, their phone number and what the call is about.',
      'Call @request_callback.',
      'Tell them that the team will call, without promising a time.',
    ),
  },
  complaint: {
    title: 'Complaint',
    description: 'The customer is upset, or raises a problem that they have reported before.',
    instructions: steps(
      'Acknowledge the problem in their own terms, without arguing.',
      'Look for earlier contact with @search_tickets.',
      'Set the priority to high with @update_priority, and sum the matter up with @add_private_note.',
      'Offer a person, and call @transfer_to_human if they accept.',
    ),
  },
};
