import { Injectable } from '@nestjs/common';
import type { Caller } from '../../access/caller.js';
import { audit } from '../../audit/audit-trail.js';
import { Configuration } from '../../configuration/configuration.js';
import { ConversationStore } from '../../conversations/conversation-store.js';
import type { Conversation } from '../../conversations/conversation.js';
import { IDENTIFIERS, isVerified } from '../../customers/customer.js';
import { Toolbox } from '../../executions/toolbox.js';
import { Database } from '../../platform/database/database.js';
import { Problem } from '../../platform/http/problem.js';
import { parseOrRefuse } from '../../platform/http/validation.js';
import { Resources } from '../../projects/resources.js';
import { Recordings } from '../recordings.js';
import { SIMULATIONS, type Simulation } from '../simulation.resource.js';
import { scriptOf } from './script.js';
import { StandIns } from './stand-ins.js';

/** Far more than the longest test could make. */
const MAX_ENTRIES = 2000;

/** Turns a conversation into a saved test. */
@Injectable()
export class Captures {
  constructor(
    private readonly db: Database,
    private readonly configuration: Configuration,
    private readonly resources: Resources,
    private readonly store: ConversationStore,
    private readonly toolbox: Toolbox,
    private readonly recordings: Recordings,
  ) {}

  async save(caller: Caller, conversationId: string, slug: string): Promise<object> {
    const test = await this.testOf(await this.store.get(caller, conversationId));
    const edit = { projectId: caller.project.id, actor: caller.keyId, kind: SIMULATIONS, slug };
    const project = await this.db.transaction(async (tx) => {
      const before = await this.configuration.lock(tx, edit.projectId);
      if (before.get(SIMULATIONS, slug))
        throw Problem.conflict('slug_taken', `There is a simulation "${slug}" already.`, { field: 'slug' });
      audit(tx, edit.projectId, {
        actor: edit.actor,
        action: 'conversation.copied_to_simulation',
        subject: conversationId,
        details: { simulation: slug },
      });
      return this.configuration.apply(tx, before, edit, () => test);
    });
    return this.resources.get(project, edit);
  }

  private async testOf({ id, row, project, customer, metadata }: Conversation): Promise<Simulation> {
    if (row.last_seq > MAX_ENTRIES)
      throw Problem.conflict('too_long', 'This conversation is too long for a test.');
    const recording = await this.recordings.of(id);
    const { lines, mocks, approvals, expect } = scriptOf(
      recording,
      (name) => this.toolbox.find(project, name)?.tool,
    );
    if (lines.length === 0)
      throw Problem.conflict('nothing_to_test', 'The customer has written nothing to the agent.');

    // A test's customer is verified in all identifiers or none, so a verified one leaves mere claims behind.
    const verified = isVerified(customer);
    const identifiers = IDENTIFIERS.filter(
      (kind) => customer[kind] && (!verified || customer.verified.includes(kind)),
    );
    const claim = {
      name: customer.name,
      ...Object.fromEntries(identifiers.map((kind) => [kind, customer[kind]])),
    };

    const standIns = new StandIns(
      customer,
      recording.calls.map(({ request }) => request),
      [lines, metadata, mocks, approvals],
    );
    return parseOrRefuse(SIMULATIONS.schema, {
      agent: row.agent,
      channel: row.channel,
      // Only a channel can give a sender id, so an external id keeps such a customer verified.
      customer: {
        ...standIns.in(claim),
        ...(verified && identifiers.length === 0 && { external_id: 'sender' }),
        verified,
      },
      metadata: standIns.in(metadata),
      lines: standIns.in(lines),
      mocks: mocks.map((mock) =>
        standIns.inFields(mock, ['arguments', 'result', 'error', 'refusal', 'prepared']),
      ),
      approvals: approvals.map((decision) => standIns.inFields(decision, ['arguments', 'customer_message'])),
      expect: { ...expect, calls: expect.calls?.map((call) => standIns.inFields(call, ['arguments'])) },
    });
  }
}
