import { Controller, Get } from '@nestjs/common';
import { z } from 'zod';
import { Public } from '../access/caller.js';
import { Problem } from '../platform/http/problem.js';
import { Returns } from '../platform/http/validation.js';
import { Readiness } from './readiness.js';

const statusSchema = z.object({ status: z.literal('ok') });
type Status = z.output<typeof statusSchema>;

@Controller()
export class HealthController {
  constructor(private readonly readiness: Readiness) {}

  @Get('health')
  @Public()
  @Returns(statusSchema)
  health(): Status {
    return { status: 'ok' };
  }

  @Get('ready')
  @Public()
  @Returns(statusSchema)
  async ready(): Promise<Status> {
    const down = await this.readiness.partsDown();
    if (down.length > 0) throw new Problem(503, 'not_ready', `Not up: ${down.join(', ')}.`, { down });
    return { status: 'ok' };
  }
}
