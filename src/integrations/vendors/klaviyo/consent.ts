import { z } from 'zod';
import { notFound, refuse } from '../../kit/index.js';
import { groups, groupsOf, JSON_API, profileByEmail, profileByPhone, write, type Api } from './profiles.js';

interface ConsentChange {
  consent: 'SUBSCRIBED' | 'UNSUBSCRIBED';
  channel: 'email' | 'sms';
  address: string | null | undefined;
  listId?: string;
}

async function send(api: Api, { consent, channel, address, listId }: ConsentChange): Promise<object> {
  const type = `profile-subscription-bulk-${consent === 'SUBSCRIBED' ? 'create' : 'delete'}-job`;
  const attributes = {
    [channel === 'email' ? 'email' : 'phone_number']: address,
    subscriptions: { [channel]: { marketing: { consent } } },
  };
  await api.post(`/${type}s`, {
    headers: { 'content-type': JSON_API },
    json: {
      data: {
        type,
        attributes: { profiles: { data: [{ type: 'profile', attributes }] } },
        ...(listId && { relationships: { list: { data: { type: 'list', id: listId } } } }),
      },
    },
  });
  return { status: 'queued', note: 'The profile can show the old consent for a short while.' };
}

const planned = (summary: string, plan: ConsentChange): { summary: string; plan: ConsentChange } => ({
  summary,
  plan,
});

export const consentOperations = [
  write({
    name: 'unsubscribe_emails',
    title: 'Stop marketing emails',
    description:
      'Stops all marketing emails. Texts need unsubscribe_texts. To stop only one list, use leave_list.',
    input: z.strictObject({}),
    boundTo: ['email'],
    async prepare(api, _, customer) {
      const address = (await profileByEmail(api, customer)).attributes.email;
      return planned(`Stop all marketing emails to ${address}`, {
        consent: 'UNSUBSCRIBED',
        channel: 'email',
        address,
      });
    },
    send,
  }),
  write({
    name: 'unsubscribe_texts',
    title: 'Stop marketing texts',
    description: "Stops all marketing texts to the customer's phone. Emails need unsubscribe_emails.",
    input: z.strictObject({}),
    boundTo: ['phone'],
    async prepare(api, _, customer) {
      const address = (await profileByPhone(api, customer)).attributes.phone_number;
      return planned(`Stop all marketing texts to ${address}`, {
        consent: 'UNSUBSCRIBED',
        channel: 'sms',
        address,
      });
    },
    send,
  }),
  write({
    name: 'leave_list',
    title: 'Leave a mailing list',
    description:
      'Unsubscribes the customer from one mailing list. To stop everything, use unsubscribe_emails.',
    input: z.strictObject({ list_id: z.string().min(1).describe('From list_joined_lists') }),
    boundTo: ['email'],
    async prepare(api, { list_id }, customer) {
      // Klaviyo unsubscribes a profile from everything when it is not in the list that is named.
      const { id, name } =
        (await groupsOf(api, customer, 'list')).find((each) => each.id === list_id) ?? notFound();
      return planned(`Unsubscribe ${customer.email} from the list "${name}"`, {
        consent: 'UNSUBSCRIBED',
        channel: 'email',
        address: customer.email,
        listId: id,
      });
    },
    send,
  }),
  write({
    name: 'join_list',
    title: 'Join a mailing list',
    description:
      'Subscribes a known customer to marketing emails on one list, only at their own request. They may first get an email to confirm.',
    input: z.strictObject({ list_id: z.string().min(1).describe('From list_mailing_lists') }),
    boundTo: ['email'],
    async prepare(api, { list_id }, customer) {
      const { email, subscriptions } = (await profileByEmail(api, customer)).attributes;
      // Subscribing would also lift a block that came from a spam report or from staff.
      if (subscriptions?.email?.marketing?.suppression?.some(({ reason }) => reason !== 'UNSUBSCRIBE'))
        refuse('Only the team can subscribe this address again.');
      const { id, name } =
        (await groups(api, '/lists', 'list')).find((each) => each.id === list_id) ?? notFound();
      return planned(`Subscribe ${email} to marketing emails on the list "${name}"`, {
        consent: 'SUBSCRIBED',
        channel: 'email',
        address: email,
        listId: id,
      });
    },
    send,
  }),
];
