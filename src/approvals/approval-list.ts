import { Injectable } from '@nestjs/common';
import { IsNull, Raw, type FindOperator } from 'typeorm';
import type { Caller } from '../access/caller.js';
import { inConversationOrLive } from '../conversations/live-rows.js';
import { Customers } from '../customers/customers.js';
import { Database } from '../platform/database/database.js';
import { pageInOrder, type Page } from '../platform/http/paging.js';
import { Problem } from '../platform/http/problem.js';
import { ApprovalViews } from './approval-views.js';
import { Approval } from './approval.entity.js';
import type { ApprovalsQuery, ApprovalView } from './approval.schema.js';
import { confineToRole } from './deciders.js';

/** Finds the caller's approvals. */
@Injectable()
export class ApprovalList {
  constructor(
    private readonly db: Database,
    private readonly customers: Customers,
    private readonly views: ApprovalViews,
  ) {}

  async list(caller: Caller, query: ApprovalsQuery): Promise<Page<ApprovalView>> {
    const { status, conversation, tool, customer, claimed, expires_within_seconds: seconds } = query;
    const filters = {
      project_id: caller.project.id,
      status: status ?? (seconds ? 'pending' : undefined),
      conversation_id: inConversationOrLive(conversation),
      tool: confineToRole(caller, tool),
      execution_id: customer === undefined ? undefined : await this.callsOf(caller, customer),
      claimed_by: claimed && { me: caller.keyId, none: IsNull() }[claimed],
      expires_at: seconds
        ? Raw((column) => `${column} <= now() + make_interval(secs => :seconds)`, { seconds })
        : undefined,
    };
    const page = await pageInOrder(this.db, Approval, filters, query);
    return { ...page, data: await this.views.of(page.data) };
  }

  async owned(caller: Caller, id: string): Promise<Approval> {
    const approval = await this.db.manager.findOneBy(Approval, { id, project_id: caller.project.id });
    if (!approval) throw Problem.notFound('approval');
    confineToRole(caller, approval.tool);
    return approval;
  }

  async view(approval: Approval): Promise<ApprovalView> {
    const [view] = await this.views.of([approval]);
    if (!view) throw Problem.notFound('approval');
    return view;
  }

  private async callsOf({ project }: Caller, customer: string): Promise<FindOperator<string>> {
    const ids = await this.customers.idsNamedBy(this.db, project, customer);
    const isTheirs = (column: string): string =>
      `${column} IN (SELECT id FROM executions WHERE customer_id = ANY (:ids))`;
    return Raw(isTheirs, { ids }) as FindOperator<string>;
  }
}
