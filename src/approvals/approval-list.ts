import { Injectable } from '@nestjs/common';
import type { Caller } from '../access/caller.js';
import { Customers, customerView } from '../customers/customers.js';
import type { Execution } from '../executions/execution.entity.js';
import { Cipher } from '../platform/crypto/cipher.js';
import { Database } from '../platform/database/database.js';
import { newestFirst, type Page } from '../platform/http/paging.js';
import { Problem } from '../platform/http/problem.js';
import { Approval } from './approval.entity.js';
import type { ApprovalsQuery, ApprovalView } from './approval.schema.js';

type Call = Pick<Execution, 'id' | 'customer_id' | 'request' | 'decision'>;

/** Approvals as the people who decide them see them. */
@Injectable()
export class ApprovalList {
  constructor(
    private readonly db: Database,
    private readonly cipher: Cipher,
    private readonly customers: Customers,
  ) {}

  async list(
    { project }: Caller,
    { status, conversation, ...paging }: ApprovalsQuery,
  ): Promise<Page<ApprovalView>> {
    const page = await newestFirst(
      this.db,
      Approval,
      { project_id: project.id, status, conversation_id: conversation },
      paging,
    );
    return { ...page, data: await this.views(page.data) };
  }

  async owned(caller: Caller, id: string): Promise<Approval> {
    const approval = await this.db.manager.findOneBy(Approval, { id, project_id: caller.project.id });
    if (!approval) throw Problem.notFound('approval');
    return approval;
  }

  async view(approval: Approval): Promise<ApprovalView> {
    const [view] = await this.views([approval]);
    if (!view) throw Problem.notFound('approval');
    return view;
  }

  private async views(approvals: Approval[]): Promise<ApprovalView[]> {
    const calls = await this.db.rows<Call>`
      SELECT id, customer_id, request, decision FROM executions WHERE id = ANY (${approvals.map((a) => a.execution_id)})`;
    const rows = approvals.flatMap((approval) =>
      calls.filter((call) => call.id === approval.execution_id).map((call) => ({ ...call, approval })),
    );
    return this.customers.join(this.db, rows, ({ approval, request, decision }, customer) => {
      const { arguments: args, sensitive } = this.cipher.open(request);
      return {
        id: approval.id,
        status: approval.status,
        tool: approval.tool,
        arguments: Object.fromEntries(
          Object.entries(args).map(([name, value]) => [
            name,
            sensitive.includes(name) ? '[redacted]' : value,
          ]),
        ),
        possible_duplicate: decision === 'possible_duplicate',
        customer: customerView(customer),
        conversation_id: approval.conversation_id,
        execution_id: approval.execution_id,
        expires_at: approval.expires_at.toISOString(),
        created_at: approval.created_at.toISOString(),
      };
    });
  }
}
