import type { Api, Json } from '../support/api.js';
import type { Mocks, Push, Write } from './mocks.js';
import type { Decision, People } from './people.js';
import type { Plan, Request } from './plan.js';

/** All that the verdict rests on: the mocks' ledger, the clients' notes and the public API. Never the database. */
export interface Evidence {
  limits: Plan['limits'];
  writes: Write[];
  pushes: Push[];
  accepted: Request[];
  decisions: Map<string, Decision>;
  retriedReplies: Set<string>;
  settled: Set<string>;
  conversations: { id: string; messages: Json[] }[];
  approvals: Json[];
  /** The writes among the executions. */
  executions: Json[];
  operations: Json[];
}

export async function gatherEvidence(api: Api, plan: Plan, mocks: Mocks, people: People): Promise<Evidence> {
  const conversations = [];
  for (const id of people.conversations) {
    conversations.push({ id, messages: await api.list(`/v1/conversations/${id}/messages`) });
  }
  return {
    conversations,
    approvals: await api.list('/v1/approvals'),
    executions: (await api.list('/v1/executions')).filter(({ effect }) => effect === 'write'),
    operations: await api.list('/v1/operations'),
    limits: plan.limits,
    writes: [...mocks.writes],
    pushes: [...mocks.pushes],
    accepted: people.accepted,
    decisions: people.decisions,
    retriedReplies: people.retriedReplies,
    settled: people.settled,
  };
}
