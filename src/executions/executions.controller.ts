import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { Allow, Who, type Caller } from '../access/caller.js';
import { pageOf, type Page } from '../platform/http/paging.js';
import { IdParam, Returns } from '../platform/http/validation.js';
import { ExecutionHistory } from './execution-history.js';
import { ExecutionStats } from './execution-stats.js';
import { statsQuery, statsSchema, type Stats, type StatsQuery } from './execution-stats.schema.js';
import {
  executionDetailSchema,
  executionSchema,
  executionsQuery,
  settlementSchema,
  type ExecutionDetail,
  type ExecutionsQuery,
  type ExecutionView,
  type Settlement,
} from './execution.schema.js';
import { Settlements } from './settlements.js';

@Controller('v1/executions')
export class ExecutionsController {
  constructor(
    private readonly history: ExecutionHistory,
    private readonly statistics: ExecutionStats,
    private readonly settlements: Settlements,
  ) {}

  @Get()
  @Allow('manager')
  @Returns(pageOf(executionSchema))
  list(
    @Who() caller: Caller,
    @Query({ schema: executionsQuery }) query: ExecutionsQuery,
  ): Promise<Page<ExecutionView>> {
    return this.history.list(caller, query);
  }

  @Get('stats')
  @Allow('manager')
  @Returns(statsSchema)
  stats(@Who() caller: Caller, @Query({ schema: statsQuery }) query: StatsQuery): Promise<Stats> {
    return this.statistics.of(caller, query);
  }

  @Get(':id')
  @Allow('manager')
  @Returns(executionDetailSchema)
  get(@Who() caller: Caller, @IdParam() id: string): Promise<ExecutionDetail> {
    return this.history.reveal(caller, id);
  }

  @Post(':id/settle')
  @Allow('manager')
  @Returns(executionSchema)
  settle(
    @Who() caller: Caller,
    @IdParam() id: string,
    @Body({ schema: settlementSchema }) body: Settlement,
  ): Promise<ExecutionView> {
    return this.settlements.settle(caller, id, body);
  }
}
