import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { Allow, Who, type Caller } from '../access/caller.js';
import { pageOf, type Page } from '../platform/http/paging.js';
import { IdParam, Returns } from '../platform/http/validation.js';
import { ApprovalList } from './approval-list.js';
import type { Remarks } from './approval.entity.js';
import {
  approvalSchema,
  approvalsQuery,
  remarksSchema,
  type ApprovalsQuery,
  type ApprovalView,
} from './approval.schema.js';
import { Decisions } from './decisions.js';

@Controller('v1/approvals')
export class ApprovalsController {
  constructor(
    private readonly approvals: ApprovalList,
    private readonly decisions: Decisions,
  ) {}

  @Get()
  @Allow('manager')
  @Returns(pageOf(approvalSchema))
  list(
    @Who() caller: Caller,
    @Query({ schema: approvalsQuery }) query: ApprovalsQuery,
  ): Promise<Page<ApprovalView>> {
    return this.approvals.list(caller, query);
  }

  @Get(':id')
  @Allow('manager')
  @Returns(approvalSchema)
  async get(@Who() caller: Caller, @IdParam() id: string): Promise<ApprovalView> {
    return this.approvals.view(await this.approvals.owned(caller, id));
  }

  @Post(':id/approve')
  @Allow('manager')
  @Returns(approvalSchema)
  approve(
    @Who() caller: Caller,
    @IdParam() id: string,
    @Body({ schema: remarksSchema }) remarks: Remarks,
  ): Promise<ApprovalView> {
    return this.decisions.decide(caller, id, 'approved', remarks);
  }

  @Post(':id/deny')
  @Allow('manager')
  @Returns(approvalSchema)
  deny(
    @Who() caller: Caller,
    @IdParam() id: string,
    @Body({ schema: remarksSchema }) remarks: Remarks,
  ): Promise<ApprovalView> {
    return this.decisions.decide(caller, id, 'denied', remarks);
  }
}
