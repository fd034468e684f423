import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Allow, Who, type Caller } from '../access/caller.js';
import { pageOf, pageQuery, type Page, type PageQuery } from '../platform/http/paging.js';
import { IdParam, Returns } from '../platform/http/validation.js';
import { RunStore } from './run-store.js';
import {
  newRunSchema,
  resultSchema,
  resultsQuery,
  runSchema,
  type NewRun,
  type ResultsQuery,
  type ResultView,
  type RunView,
} from './run.schema.js';
import { Suites } from './suites.js';

@Controller('v1/simulation-runs')
@ApiTags('simulations')
export class SimulationRunsController {
  constructor(
    private readonly suites: Suites,
    private readonly runs: RunStore,
  ) {}

  @Post()
  @Allow('manager')
  @Returns(runSchema, 202)
  start(@Who() caller: Caller, @Body({ schema: newRunSchema }) body: NewRun): Promise<RunView> {
    return this.suites.start(caller, body);
  }

  @Get()
  @Allow('manager')
  @Returns(pageOf(runSchema))
  list(@Who() caller: Caller, @Query({ schema: pageQuery }) query: PageQuery): Promise<Page<RunView>> {
    return this.runs.list(caller, query);
  }

  @Get(':id')
  @Allow('manager')
  @Returns(runSchema)
  get(@Who() caller: Caller, @IdParam() id: string): Promise<RunView> {
    return this.runs.get(caller, id);
  }

  @Get(':id/results')
  @Allow('manager')
  @Returns(pageOf(resultSchema))
  results(
    @Who() caller: Caller,
    @IdParam() id: string,
    @Query({ schema: resultsQuery }) query: ResultsQuery,
  ): Promise<Page<ResultView>> {
    return this.runs.results(caller, id, query);
  }

  @Post(':id/cancel')
  @Allow('manager')
  @Returns(runSchema)
  cancel(@Who() caller: Caller, @IdParam() id: string): Promise<RunView> {
    return this.runs.cancel(caller, id);
  }
}
