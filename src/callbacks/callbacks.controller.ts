import { Body, Controller, Get, Patch, Query } from '@nestjs/common';
import { Allow, Who, type Caller } from '../access/caller.js';
import { pageOf, type Page } from '../platform/http/paging.js';
import { IdParam, Returns } from '../platform/http/validation.js';
import {
  callbackChangesSchema,
  callbackSchema,
  callbacksQuery,
  type CallbackChanges,
  type CallbacksQuery,
  type CallbackView,
} from './callback.schema.js';
import { Callbacks } from './callbacks.js';

@Controller('v1/callbacks')
export class CallbacksController {
  constructor(private readonly callbacks: Callbacks) {}

  @Get()
  @Allow('support', 'manager')
  @Returns(pageOf(callbackSchema))
  list(
    @Who() caller: Caller,
    @Query({ schema: callbacksQuery }) query: CallbacksQuery,
  ): Promise<Page<CallbackView>> {
    return this.callbacks.list(caller, query);
  }

  @Patch(':id')
  @Allow('support', 'manager')
  @Returns(callbackSchema)
  update(
    @Who() caller: Caller,
    @IdParam() id: string,
    @Body({ schema: callbackChangesSchema }) changes: CallbackChanges,
  ): Promise<CallbackView> {
    return this.callbacks.update(caller, id, changes);
  }
}
