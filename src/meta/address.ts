import type { MetaChannel } from '../channels/meta-channel.js';
import type { ProjectConfig } from '../configuration/project-config.js';

/** One phone number, Page or Instagram account. Meta's ids for people mean nothing outside it. */
export type Account = Pick<MetaChannel, 'type' | 'account_id'>;

/** How Meta names a person. WhatsApp gives either or both, and the others give only `userId`. */
export interface Address {
  userId?: string;
  /** With `+`. */
  phone?: string;
}

export function accountName({ type, account_id }: Account): string {
  return `${type}:${account_id}`;
}

/** Meta's ids are stored as digests, since even a WhatsApp message id spells out the phone number. */
export function digestOf(project: ProjectConfig, account: Account, kind: string, value: string): Buffer {
  return project.digest('meta', accountName(account), kind, value);
}

export function addressDigests(
  project: ProjectConfig,
  account: Account,
  { userId, phone }: Address,
): { user: Buffer | null; phone: Buffer | null } {
  return {
    user: userId ? digestOf(project, account, 'user', userId) : null,
    phone: phone ? digestOf(project, account, 'phone', phone) : null,
  };
}
