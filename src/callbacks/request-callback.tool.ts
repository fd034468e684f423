import { isVerified } from '../customers/customer.js';
import type { Refusal, ToolContext } from '../executions/tool.js';
import type { Mailer } from '../platform/mail/mailer.js';
import type { Builtin } from '../tools/builtin/builtin-tools.js';
import { digitsOf, type CustomerWords } from '../tools/builtin/customer-words.js';
import { defineBuiltin } from '../tools/builtin/define-builtin.js';
import { EMAIL_NOT_CONFIGURED, mailOutcome } from '../tools/builtin/mail-outcome.js';
import { callbackRequestSchema, type CallbackRequest } from './callback.schema.js';
import type { Callbacks } from './callbacks.js';

const NO_TEAM_EMAIL: Refusal = {
  code: 'team_email_not_set',
  text: 'Not done: the project has no team_email to send callback requests to. Offer the customer another way.',
};

export function requestCallbackTool(callbacks: Callbacks, mailer: Mailer, words: CustomerWords): Builtin {
  return defineBuiltin({
    name: 'request_callback',
    title: 'Request callback',
    description:
      'Asks the team to phone the customer. Get their name, their number and what they need first.',
    effect: 'write',
    input: callbackRequestSchema,
    sensitiveArguments: ['phone'],
    policy: { require_approval: false, rate_limits: [{ max: 3, per: 'hour', scope: 'conversation' }] },
    destination: ({ config }) => config.settings.team_email,

    async prepare(call) {
      if (!mailer.isConfigured) return EMAIL_NOT_CONFIGURED;
      if (!call.config.settings.team_email) return NO_TEAM_EMAIL;
      const { phone } = call.arguments;
      const isOnRecord = digitsOf(phone) === digitsOf(call.context.customer.phone ?? '');
      const refusal = isOnRecord ? undefined : await words.refuseUnwritten(call, { phone });
      return refusal ?? { summary: 'A call from the team' };
    },

    async run({ executionId, arguments: request, context, config }) {
      const to = config.settings.team_email;
      if (!to) return { kind: 'failed', ...NO_TEAM_EMAIL };
      const verdict = await mailer.send({ to, subject: 'Callback request', text: letter(context, request) });
      // In doubt, the record is how the team can still find the request.
      if (verdict.kind === 'succeeded' || verdict.kind === 'in_doubt')
        await callbacks.add(executionId, context.conversation.id, request);
      return mailOutcome(verdict, 'The team has been asked to call the customer. No time has been promised.');
    },
  });
}

/** The free text comes last, so it cannot pass for one of the lines above it. */
function letter({ project, conversation, customer }: ToolContext, request: CallbackRequest): string {
  return [
    `A customer of ${project.name} asks for a call.`,
    '',
    `Conversation: ${conversation.id}`,
    `Verified: ${isVerified(customer) ? customer.verified.join(', ') : 'no'}`,
    `Name: ${request.name}`,
    `Phone: ${request.phone}`,
    '',
    'What they need:',
    request.need,
  ].join('\n');
}
