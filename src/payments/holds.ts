/** What orders and bookings have in common. */
import { randomInt } from 'node:crypto';
import type { Refusal } from '../executions/tool.js';
import type { Transaction } from '../platform/database/sql.js';

/** Without the characters that look like others. */
const ALPHABET = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';

/**
 * One lock for a project's stock, slots and payments, so that no two changes to them can deadlock, however many
 * items they touch. It comes after the conversation and the tool, and before the audit head.
 */
export async function lockHolds(tx: Transaction, projectId: string): Promise<void> {
  await tx.lock(`holds ${projectId}`);
}

export function newReference(prefix: string): string {
  return `${prefix}-${Array.from({ length: 8 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('')}`;
}

/** A reference as a customer may type it, in the form that is stored. */
export function asReference(typed: string): string {
  return typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^A-Z0-9-]/g, '');
}

export function isRefused(value: object): value is Refusal {
  return 'code' in value;
}

export function failure({ code, text }: Refusal): { kind: 'failed'; code: string; text: string } {
  return { kind: 'failed', code, text };
}

export function success(result: object): { kind: 'succeeded'; text: string } {
  return { kind: 'succeeded', text: JSON.stringify(result) };
}
