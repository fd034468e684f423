import { Controller, Post } from '@nestjs/common';
import { Allow, Who, type Caller } from '../access/caller.js';
import { retriedSchema, type Retried } from '../operations/operation.schema.js';
import { IdParam, Returns } from '../platform/http/validation.js';
import { Notifications } from './notifications.js';

@Controller('v1/notifications')
export class NotificationsController {
  constructor(private readonly notifications: Notifications) {}

  @Post(':id/retry')
  @Allow('manager')
  @Returns(retriedSchema, 202)
  async retry(@Who() caller: Caller, @IdParam() id: string): Promise<Retried> {
    await this.notifications.retry(caller, id);
    return { id, status: 'pending' };
  }
}
