import { z } from 'zod';
import { PRIORITIES } from '../conversations/conversation.entity.js';
import { HOUSEKEEPING } from '../tools/builtin/housekeeping.js';
import { defineBuiltin } from '../tools/builtin/define-builtin.js';
import { conversationLabelSchema, MAX_LABELS } from './labels.js';

const labelArguments = z.strictObject({
  label: conversationLabelSchema.describe('A short topic, such as "billing". Never personal details'),
});

export const addLabelTool = defineBuiltin({
  name: 'add_label',
  title: 'Add label',
  description: 'Labels this conversation with a topic, so that the team can sort it.',
  ...HOUSEKEEPING,
  input: labelArguments,

  commit(call, { row }) {
    const { label } = call.arguments;
    const labels = [...new Set([...row.labels, label])];
    if (labels.length > MAX_LABELS) {
      const text = `Not added: a conversation has at most ${MAX_LABELS} labels.`;
      return { kind: 'failed', code: 'too_many_labels', text };
    }
    row.labels = labels;
    return { kind: 'succeeded', text: `The conversation is labelled "${label}".` };
  },
});

const priorityArguments = z.strictObject({ priority: z.enum(PRIORITIES) });

export const updatePriorityTool = defineBuiltin({
  name: 'update_priority',
  title: 'Update priority',
  description: 'Sets how urgent this conversation is for the team.',
  ...HOUSEKEEPING,
  input: priorityArguments,

  commit(call, { row }) {
    row.priority = call.arguments.priority;
    return { kind: 'succeeded', text: `The priority is now ${row.priority}.` };
  },
});

export const resolveConversationTool = defineBuiltin({
  name: 'resolve_conversation',
  title: 'Resolve conversation',
  description:
    'Closes this conversation once the customer needs nothing more. Their next message starts a new one.',
  ...HOUSEKEEPING,
  input: z.strictObject({}),

  async commit({ executionId }, conversation) {
    if (conversation.row.status === 'human') {
      const text = 'Not done: a person is in charge of the conversation.';
      return { kind: 'failed', code: 'taken_over', text };
    }
    const hasWrittenSince = await conversation.tx.first`
      SELECT FROM executions WHERE id = ${executionId} AND step_seq < ${conversation.row.customer_seq}`;
    if (hasWrittenSince) {
      const text = 'Not done: the customer has written again. Answer them first.';
      return { kind: 'failed', code: 'customer_wrote_again', text };
    }
    conversation.become('resolved', 'resolved_by_agent');
    return { kind: 'succeeded', text: 'The conversation is resolved. Say goodbye in one short message.' };
  },
});
