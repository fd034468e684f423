import { Controller, Get, Res } from '@nestjs/common';
import { ApiProduces } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { register } from 'prom-client';
import { z } from 'zod';
import { RootOnly } from '../access/caller.js';
import { Returns } from '../platform/http/validation.js';
import { BacklogGauges } from './backlog-gauges.js';

@Controller()
export class MetricsController {
  constructor(private readonly gauges: BacklogGauges) {}

  @Get('metrics')
  @RootOnly()
  @ApiProduces('text/plain')
  @Returns(z.string())
  async metrics(@Res({ passthrough: true }) reply: FastifyReply): Promise<string> {
    await this.gauges.refresh();
    void reply.type(register.contentType);
    return register.metrics();
  }
}
