import { z } from 'zod';
import { labelSchema } from '../platform/http/validation.js';
import { mailboxSchema } from '../platform/mail/mailer.js';
import type { Builtin } from '../tools/builtin/builtin-tools.js';
import { phoneSchema, type CustomerWords } from '../tools/builtin/customer-words.js';
import { defineBuiltin } from '../tools/builtin/define-builtin.js';
import { optionalText } from '../tools/builtin/optional-text.js';
import type { Profiles } from './profiles.js';

export const getCustomerProfileTool = defineBuiltin({
  name: 'get_customer_profile',
  title: 'Get customer profile',
  description: "Returns the details on this customer's record.",
  effect: 'read',
  input: z.strictObject({}),
  identity: ['id'],

  run({ config, context: { customer } }) {
    const { name, email, phone, external_id, attributes = {} } = customer;
    const fields = [
      ...Object.entries({ name, email, phone, external_id }),
      ...Object.entries(attributes).map(([key, value]) => [`attributes.${key}`, value] as const),
    ];
    const allowed = fields.filter(([field]) => config.settings.profile_fields.includes(field));
    return Promise.resolve({ kind: 'succeeded', text: JSON.stringify(Object.fromEntries(allowed)) });
  },
});

const updateSchema = z
  .strictObject({
    name: optionalText('The new name', labelSchema),
    email: optionalText('The new email address', mailboxSchema),
    phone: optionalText('The new phone number', phoneSchema),
  })
  .refine((values) => Object.values(values).some(Boolean), 'needs a name, an email or a phone');

export function updateCustomerProfileTool(profiles: Profiles, words: CustomerWords): Builtin {
  return defineBuiltin({
    name: 'update_customer_profile',
    title: 'Update customer profile',
    description:
      "Changes the customer's name, email or phone. Pass only what changes, exactly as they wrote it in this conversation.",
    effect: 'write',
    input: updateSchema,
    repeatable: true,

    async prepare(call) {
      const values = call.arguments;
      const changes = Object.entries(values).flatMap(([field, value]) =>
        value ? `${field} to ${value}` : [],
      );
      return (await words.refuseUnwritten(call, values)) ?? { summary: `Change ${changes.join(', ')}` };
    },

    async commit(call, conversation) {
      const { tx, project, customer } = conversation;
      const values = call.arguments;
      const changed = await profiles.change(tx, project, customer.id, { ...values, verified: false });
      conversation.setCustomer(changed);

      const caveats = (['email', 'phone'] as const).flatMap((kind) => {
        if (!values[kind]) return [];
        if (changed.pending?.[kind])
          return `The new ${kind} is unverified, and the old one stays in use until the new one is verified.`;
        return changed.verified.includes(kind) ? [] : `The ${kind} is unverified.`;
      });
      return { kind: 'succeeded', text: ['The profile was updated.', ...caveats].join(' ') };
    },
  });
}
