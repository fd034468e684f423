import { Controller, Post } from '@nestjs/common';
import { Allow, Who, type Caller } from '../access/caller.js';
import { IdParam, Returns } from '../platform/http/validation.js';
import { retriedSchema, type Retried } from '../operations/operation.schema.js';
import { Deliveries } from './deliveries.js';

@Controller('v1/replies')
export class RepliesController {
  constructor(private readonly deliveries: Deliveries) {}

  @Post(':id/retry')
  @Allow('manager')
  @Returns(retriedSchema, 202)
  async retry(@Who() caller: Caller, @IdParam() id: string): Promise<Retried> {
    await this.deliveries.retry(caller, id);
    return { id, status: 'pending' };
  }
}
