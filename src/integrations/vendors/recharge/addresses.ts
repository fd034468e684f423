import { z } from 'zod';
import { addressSchema, formatAddress, oneLine, path } from '../../kit/index.js';
import { owned, read, recordId, write } from './account.js';
import {
  bySubscription,
  changeSubscription,
  named,
  ownedSubscription,
  subscriptionsOf,
} from './subscriptions.js';

interface Address extends Record<
  'first_name' | 'last_name' | 'address1' | 'address2' | 'city' | 'province' | 'zip' | 'country_code',
  string | null
> {
  customer_id: number;
}

const byAddress = z.strictObject({ address_id: recordId('list_subscriptions') });

function show({
  first_name,
  last_name,
  address1,
  address2,
  city,
  province,
  zip,
  country_code,
}: Address): string {
  return oneLine(
    [first_name, last_name].join(' ').trim(),
    address1,
    address2,
    city,
    province,
    zip,
    country_code,
  );
}

export const addressOperations = [
  read({
    name: 'get_address',
    title: 'Get delivery address',
    description: 'The address that a subscription is delivered to.',
    input: byAddress,
    boundTo: ['email'],
    run: async (api, { address_id }, customer) => ({
      address: show(await owned<Address>(api, customer, 'address', address_id)),
    }),
  }),
  write({
    name: 'update_address',
    title: 'Change delivery address',
    description:
      'Rewrites an address for every subscription that is delivered to it. To move only one, use move_subscription.',
    input: byAddress.extend({ address: addressSchema.omit({ company: true }) }),
    boundTo: ['email'],
    async prepare(api, { address_id, address }, customer) {
      const old = await owned<Address>(api, customer, 'address', address_id);
      const affected = (await subscriptionsOf(api, old.customer_id, 'active')).filter(
        (each) => each.address_id === address_id,
      );
      const { line1, line2, region, postal_code, ...rest } = address;
      return {
        summary: `Change the address "${show(old)}" to "${formatAddress({ ...address, company: '' })}", for ${affected.map(named).join(', ') || 'no active subscription'}`,
        plan: {
          address_id,
          json: { ...rest, address1: line1, address2: line2, province: region, zip: postal_code },
        },
      };
    },
    async send(api, { address_id, json }) {
      const { address } = await api.send<{ address: Address }>('PUT', path`/addresses/${address_id}`, {
        json,
      });
      return { address: show(address) };
    },
  }),
  write({
    name: 'move_subscription',
    title: 'Move a subscription to another address',
    description: "Delivers one subscription to another of the customer's saved addresses.",
    input: bySubscription.extend(byAddress.shape),
    boundTo: ['email'],
    async prepare(api, { subscription_id: id, address_id }, customer) {
      const subscription = await ownedSubscription(api, customer, id);
      const target = await owned<Address>(api, customer, 'address', address_id);
      return {
        summary: `Deliver ${named(subscription)} to "${show(target)}"`,
        plan: { id, action: 'change_address', json: { address_id } },
      };
    },
    send: changeSubscription,
  }),
];
