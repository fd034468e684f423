import { Controller, Get, Query } from '@nestjs/common';
import { Allow, Who, type Caller } from '../access/caller.js';
import { Returns } from '../platform/http/validation.js';
import { Overview } from './overview.js';
import { overviewQuery, overviewSchema, type OverviewQuery, type OverviewView } from './overview.schema.js';

@Controller('v1/overview')
export class OverviewController {
  constructor(private readonly overview: Overview) {}

  @Get()
  @Allow('manager')
  @Returns(overviewSchema)
  get(@Who() caller: Caller, @Query({ schema: overviewQuery }) query: OverviewQuery): Promise<OverviewView> {
    return this.overview.of(caller, query);
  }
}
