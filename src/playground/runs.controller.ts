import { Controller, Get, Query } from '@nestjs/common';
import { Allow, Who, type Caller } from '../access/caller.js';
import { entriesQuery, type EntriesQuery } from '../conversations/conversation.schema.js';
import { pageOf, type Page } from '../platform/http/paging.js';
import { IdParam, Returns } from '../platform/http/validation.js';
import { runSchema, type Run } from './run.schema.js';
import { Runs } from './runs.js';

@Controller('v1/conversations')
export class RunsController {
  constructor(private readonly runs: Runs) {}

  @Get(':id/runs')
  @Allow('support', 'manager')
  @Returns(pageOf(runSchema))
  list(
    @Who() caller: Caller,
    @IdParam() id: string,
    @Query({ schema: entriesQuery }) query: EntriesQuery,
  ): Promise<Page<Run>> {
    return this.runs.list(caller, id, query);
  }
}
