import { Controller, Get, Post, Query } from '@nestjs/common';
import { Allow, Who, type Caller } from '../access/caller.js';
import { pageOf, type Page } from '../platform/http/paging.js';
import { IdParam, Returns } from '../platform/http/validation.js';
import { OperationList } from './operation-list.js';
import {
  groupRetriedSchema,
  operationSchema,
  operationsQuery,
  retryQuery,
  type GroupRetried,
  type OperationsQuery,
  type OperationView,
  type RetryQuery,
} from './operation.schema.js';
import { Operations } from './operations.js';

@Controller('v1/operations')
export class OperationsController {
  constructor(
    private readonly items: OperationList,
    private readonly operations: Operations,
  ) {}

  @Get()
  @Allow('manager', 'support')
  @Returns(pageOf(operationSchema))
  list(
    @Who() caller: Caller,
    @Query({ schema: operationsQuery }) query: OperationsQuery,
  ): Promise<Page<OperationView>> {
    return this.items.list(caller, query);
  }

  @Post('retry')
  @Allow('manager')
  @Returns(groupRetriedSchema, 202)
  retry(@Who() caller: Caller, @Query({ schema: retryQuery }) query: RetryQuery): Promise<GroupRetried> {
    return this.operations.retryAll(caller, query);
  }

  @Post(':id/dismiss')
  @Allow('manager')
  @Returns(undefined, 204)
  dismiss(@Who() caller: Caller, @IdParam() id: string): Promise<void> {
    return this.operations.dismiss(caller, id);
  }
}
