import { Injectable } from '@nestjs/common';
import type { LockedConversation } from '../conversations/conversation.js';
import { isVerified, type Customer } from '../customers/customer.js';
import { Customers, identifierDigest } from '../customers/customers.js';
import { PushedOrders } from '../orders/pushed-orders.js';
import { Profiles } from '../profiles/profiles.js';

export const sameEmail = (a: string | undefined, b: string): boolean => a?.toLowerCase() === b.toLowerCase();

/** Replacing a verified address takes a profile update first, so that a code is no way around its approval. */
export function mayProve(customer: Customer, email: string): boolean {
  return (
    !customer.verified.includes('email') ||
    [customer.email, customer.pending?.email].some((own) => sameEmail(own, email))
  );
}

/** What it means that the person in a conversation has shown that they read an address. */
@Injectable()
export class EmailProof {
  constructor(
    private readonly customers: Customers,
    private readonly profiles: Profiles,
    private readonly orders: PushedOrders,
  ) {}

  /** False when the address cannot be this customer's. Two customers' records are never merged. */
  async apply(conversation: LockedConversation, email: string): Promise<boolean> {
    const { tx, project, customer } = conversation;
    if (!mayProve(customer, email)) return false;
    const ownerId = await this.customers.lockIdentifier(tx, identifierDigest(project, 'email', email));
    const proof = { email, verified: true };

    if (isVerified(customer) && (ownerId ?? customer.id) === customer.id) {
      if (customer.verified.includes('email')) await this.orders.keepFor(tx, project, customer);
      conversation.setCustomer(await this.profiles.change(tx, project, customer.id, proof));
      return true;
    }
    // A phone number or a sender id only says where a chat comes from. Anything stronger means that they are someone else.
    if (customer.verified.some((kind) => kind !== 'phone' && kind !== 'sender_id')) return false;

    // What was claimed before the proof must not overwrite the owner's record.
    const name = ownerId ? undefined : customer.name;
    const owner = await this.customers.resolve(tx, project, { ...proof, name });
    conversation.setCustomer(owner);
    return true;
  }
}
