import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { z } from 'zod';
import { Allow, Who, type Caller } from '../access/caller.js';
import { pageOf, type Page } from '../platform/http/paging.js';
import { IdParam, Returns } from '../platform/http/validation.js';
import { ApprovalList } from './approval-list.js';
import type { Remarks } from './approval.entity.js';
import {
  approvalSchema,
  approvalsQuery,
  batchResultSchema,
  batchSchema,
  claimSchema,
  remarksSchema,
  withdrawalSchema,
  withdrawnSchema,
  type ApprovalsQuery,
  type ApprovalView,
  type Batch,
  type BatchResult,
  type Claim,
  type Withdrawn,
} from './approval.schema.js';
import { Decisions } from './decisions.js';

@Controller('v1/approvals')
export class ApprovalsController {
  constructor(
    private readonly approvals: ApprovalList,
    private readonly decisions: Decisions,
  ) {}

  @Get()
  @Allow('manager', 'support')
  @Returns(pageOf(approvalSchema))
  list(
    @Who() caller: Caller,
    @Query({ schema: approvalsQuery }) query: ApprovalsQuery,
  ): Promise<Page<ApprovalView>> {
    return this.approvals.list(caller, query);
  }

  @Get(':id')
  @Allow('manager', 'support')
  @Returns(approvalSchema)
  async get(@Who() caller: Caller, @IdParam() id: string): Promise<ApprovalView> {
    return this.approvals.view(await this.approvals.owned(caller, id));
  }

  @Post(':id/approve')
  @Allow('manager', 'support')
  @Returns(approvalSchema)
  approve(
    @Who() caller: Caller,
    @IdParam() id: string,
    @Body({ schema: remarksSchema }) remarks: Remarks,
  ): Promise<ApprovalView> {
    return this.decisions.decide(caller, id, 'approved', remarks);
  }

  @Post(':id/deny')
  @Allow('manager', 'support')
  @Returns(approvalSchema)
  deny(
    @Who() caller: Caller,
    @IdParam() id: string,
    @Body({ schema: remarksSchema }) remarks: Remarks,
  ): Promise<ApprovalView> {
    return this.decisions.decide(caller, id, 'denied', remarks);
  }

  @Post('decide')
  @Allow('manager', 'support')
  @Returns(z.object({ data: z.array(batchResultSchema) }))
  decideAll(
    @Who() caller: Caller,
    @Body({ schema: batchSchema }) batch: Batch,
  ): Promise<{ data: BatchResult[] }> {
    return this.decisions.decideAll(caller, batch);
  }

  @Post(':id/withdraw')
  @Allow('manager', 'support', 'service')
  @Returns(withdrawnSchema)
  withdraw(
    @Who() caller: Caller,
    @IdParam() id: string,
    @Body({ schema: withdrawalSchema }) remarks: Remarks,
  ): Promise<Withdrawn> {
    return this.decisions.withdraw(caller, id, remarks);
  }

  @Post(':id/claim')
  @Allow('manager', 'support')
  @Returns(approvalSchema)
  claim(
    @Who() caller: Caller,
    @IdParam() id: string,
    @Body({ schema: claimSchema }) { force }: Claim,
  ): Promise<ApprovalView> {
    return this.decisions.setClaim(caller, id, 'claimed', force);
  }

  @Post(':id/release')
  @Allow('manager', 'support')
  @Returns(approvalSchema)
  release(
    @Who() caller: Caller,
    @IdParam() id: string,
    @Body({ schema: claimSchema }) { force }: Claim,
  ): Promise<ApprovalView> {
    return this.decisions.setClaim(caller, id, 'released', force);
  }
}
