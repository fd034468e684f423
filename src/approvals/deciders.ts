import type { Caller } from '../access/caller.js';
import { TRANSFER_TOOL } from '../agents/agent.resource.js';
import { Problem } from '../platform/http/problem.js';

/**
 * The tool whose approvals the caller gets on asking for `tool`, or for all. Approving a transfer means accepting
 * the chat, so `support` keys see and decide transfers, and nothing else.
 */
export function confineToRole({ role }: Caller, tool: string | undefined): string | undefined {
  if (role !== 'support') return tool;
  if (tool && tool !== TRANSFER_TOOL)
    throw Problem.forbidden(`A support key may see and decide only ${TRANSFER_TOOL}.`);
  return TRANSFER_TOOL;
}
