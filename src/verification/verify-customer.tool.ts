import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { ConversationStore } from '../conversations/conversation-store.js';
import type { LockedConversation } from '../conversations/conversation.js';
import type { LocalOutcome, Prepared, Refusal, ToolOutcome } from '../executions/tool.js';
import { mailboxSchema, Mailer } from '../platform/mail/mailer.js';
import type { Builtin } from '../tools/builtin/builtin-tools.js';
import { CustomerWords, digitsOf } from '../tools/builtin/customer-words.js';
import { defineBuiltin, type TypedCall } from '../tools/builtin/define-builtin.js';
import { optionalText } from '../tools/builtin/optional-text.js';
import { EMAIL_NOT_CONFIGURED, mailOutcome } from '../tools/builtin/mail-outcome.js';
import { CODE_DIGITS, CODE_MINUTES, Codes } from './codes.js';
import { EmailProof, mayProve, sameEmail } from './email-proof.js';

const codeSchema = z
  .string()
  .max(50)
  .refine((code) => digitsOf(code).length === CODE_DIGITS, `must have ${CODE_DIGITS} digits`);

const argumentsSchema = z.strictObject({
  email: optionalText('Where to send a code. Defaults to the address that the customer gave', mailboxSchema),
  code: optionalText('The code, once the customer has typed it', codeSchema),
});
type Call = TypedCall<z.output<typeof argumentsSchema>>;

const EMAIL_NEEDED: Refusal = {
  code: 'email_required',
  text: 'Ask the customer for their email address first.',
};
const OTHER_IDENTITY: Refusal = {
  code: 'already_identified',
  text: 'Not done: this conversation belongs to a verified customer, and this address is not theirs. To use another account, they start a new conversation.',
};
const TOO_MANY_CODES: Refusal = {
  code: 'too_many_codes',
  text: 'Not sent: too many codes have been asked for. The customer can use the last one, or try again later.',
};
const NO_CODE: Refusal = {
  code: 'no_valid_code',
  text: 'No code is valid: it has expired, was used up or was never sent. Offer to send a new one.',
};

function addressOf({ arguments: args, context: { customer } }: Call): string | undefined {
  const given = args.email ?? customer.pending?.email ?? customer.email;
  return mailboxSchema.safeParse(given).data;
}

@Injectable()
export class VerifyCustomer {
  constructor(
    private readonly store: ConversationStore,
    private readonly mailer: Mailer,
    private readonly words: CustomerWords,
    private readonly codes: Codes,
    private readonly proof: EmailProof,
  ) {}

  tool(): Builtin {
    const description = {
      name: 'verify_customer',
      title: 'Verify customer',
      description:
        'Proves who the customer is, in two calls: first with their email, which sends them a one-time code, then with the code that they type.',
      effect: 'write' as const,
      sensitiveArguments: ['code'],
      repeatable: true,
    };
    const checking = defineBuiltin({
      ...description,
      input: z.object({ code: codeSchema }),
      // A model that guesses must not use up the customer's tries.
      prepare: async (call) =>
        (await this.words.refuseUnwritten(call, call.arguments)) ?? { summary: 'Check a verification code' },
      commit: (call, conversation) => this.check(conversation, digitsOf(call.arguments.code)),
    });
    return defineBuiltin({
      ...description,
      input: argumentsSchema,
      policy: { require_approval: false },
      variantFor: (args) => (argumentsSchema.parse(args).code ? checking : undefined),
      destination: addressOf,
      prepare: (call) => this.prepareSend(call),
      run: (call) => this.send(call),
    });
  }

  private async prepareSend(call: Call): Promise<Prepared | Refusal> {
    if (!this.mailer.isConfigured) return EMAIL_NOT_CONFIGURED;
    const { customer } = call.context;
    const email = addressOf(call);
    if (!email) return EMAIL_NEEDED;
    if (!mayProve(customer, email)) return OTHER_IDENTITY;
    const isOnRecord = [customer.email, customer.pending?.email].some((own) => sameEmail(own, email));
    const refusal = isOnRecord ? undefined : await this.words.refuseUnwritten(call, { email });
    return refusal ?? { summary: 'Send a verification code' };
  }

  /** Never asks whose address it is, so neither the answer nor its timing can tell. */
  private async send(call: Call): Promise<ToolOutcome> {
    const { executionId, context } = call;
    const to = addressOf(call);
    if (!to) return { kind: 'failed', ...EMAIL_NEEDED };
    const code = await this.store.change(context.conversation.id, (conversation) =>
      this.codes.issue(conversation, executionId, to),
    );
    if (!code) return { kind: 'failed', ...TOO_MANY_CODES };

    const text = [
      `Your code is ${code}`,
      `Type it into your chat with ${context.project.name} within ${CODE_MINUTES} minutes.`,
      'Give it to nobody else. If you did not ask for it, ignore this email.',
    ].join('\n\n');
    return mailOutcome(
      await this.mailer.send({ to, subject: 'Your verification code', text }),
      `A code was emailed, and is good for ${CODE_MINUTES} minutes. Ask the customer to type it here.`,
    );
  }

  private async check(conversation: LockedConversation, code: string): Promise<LocalOutcome> {
    const check = await this.codes.redeem(conversation, code);
    switch (check.kind) {
      case 'no_code':
        return { kind: 'failed', ...NO_CODE };
      case 'wrong':
        return {
          kind: 'failed',
          code: 'wrong_code',
          text: `The code is wrong. Tries left: ${check.triesLeft}.`,
        };
      case 'right':
        return (await this.proof.apply(conversation, check.email))
          ? { kind: 'succeeded', text: 'The customer is now verified by email.' }
          : { kind: 'failed', ...OTHER_IDENTITY };
    }
  }
}
