import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import type { Caller } from '../access/caller.js';
import { audit } from '../audit/audit-trail.js';
import { inConversationOrLive } from '../conversations/live-rows.js';
import type { Customer } from '../customers/customer.js';
import { Customers } from '../customers/customers.js';
import { Cipher } from '../platform/crypto/cipher.js';
import { Database } from '../platform/database/database.js';
import { newestFirst, type Page } from '../platform/http/paging.js';
import { during } from '../platform/http/period.js';
import { Problem } from '../platform/http/problem.js';
import { Execution } from './execution.entity.js';
import type { ExecutionDetail, ExecutionsQuery, ExecutionView } from './execution.schema.js';
import { Ledger } from './ledger.js';

@Injectable()
export class ExecutionHistory {
  constructor(
    private readonly db: Database,
    private readonly cipher: Cipher,
    private readonly customers: Customers,
    private readonly ledger: Ledger,
  ) {}

  async list(
    { project }: Caller,
    { conversation, tool, status, customer, from, to, ...paging }: ExecutionsQuery,
  ): Promise<Page<ExecutionView>> {
    const customer_id =
      customer === undefined ? undefined : In(await this.customers.idsNamedBy(this.db, project, customer));
    const page = await newestFirst(
      this.db,
      Execution,
      {
        project_id: project.id,
        conversation_id: inConversationOrLive(conversation),
        tool,
        status,
        customer_id,
        created_at: during({ from, to }),
      },
      paging,
    );
    return { ...page, data: await this.customers.join(this.db, page.data, executionView) };
  }

  /** The full arguments are shown only once the view is in the audit trail. */
  async reveal(caller: Caller, id: string): Promise<ExecutionDetail> {
    const execution = await this.owned(caller, id);
    const [view] = await this.customers.join(this.db, [execution], (row, customer) =>
      this.detail(row, customer),
    );
    if (!view) throw Problem.notFound('execution');
    await this.db.transaction((tx) => {
      audit(tx, caller.project.id, { actor: caller.keyId, action: 'execution.viewed', subject: id });
      return Promise.resolve();
    });
    return view;
  }

  detail(execution: Execution, customer: Customer): ExecutionDetail {
    return {
      ...executionView(execution, customer),
      arguments: this.cipher.open(execution.request).arguments,
      response: execution.response && this.cipher.open(execution.response),
      result: execution.result && this.cipher.open(execution.result),
    };
  }

  async owned(caller: Caller, id: string): Promise<Execution> {
    const execution = await this.ledger.find(this.db, id);
    if (execution?.project_id !== caller.project.id) throw Problem.notFound('execution');
    return execution;
  }
}

export function executionView(execution: Execution, customer: Customer): ExecutionView {
  const { id, tool, effect, status, decision, error, attempts, duration_ms, customer_id, conversation_id } =
    execution;
  return {
    id,
    tool,
    effect,
    status,
    decision,
    error,
    attempts,
    duration_ms,
    customer_id,
    customer_email: customer.email ?? null,
    conversation_id,
    created_at: execution.created_at.toISOString(),
    finished_at: execution.finished_at?.toISOString() ?? null,
  };
}
