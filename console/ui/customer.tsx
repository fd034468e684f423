import type { ReactNode } from 'react';
import type { Schemas } from '../api/client.js';
import { Facts } from './facts.js';
import { Status } from './status.js';

/** Says of each identifier whether it was proved, since anyone can claim one. */
export function CustomerFacts({ customer }: { customer: Schemas['Customer'] }): ReactNode {
  const identifier = (kind: 'email' | 'phone' | 'external_id'): ReactNode =>
    customer[kind] && (
      <>
        <bdi>{customer[kind]}</bdi>{' '}
        <Status is={customer.verified_identifiers.includes(kind) ? 'verified' : 'unverified'} />
      </>
    );
  return (
    <Facts
      of={{
        Customer: customer.name ?? 'No name given',
        Email: identifier('email'),
        Phone: identifier('phone'),
        'Your ID': identifier('external_id'),
      }}
    />
  );
}
