import { Readable } from 'node:stream';
import { Controller, Get, Query, Res } from '@nestjs/common';
import { ApiProduces } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { Allow, Who, type Caller } from '../access/caller.js';
import { pageOf, type Page } from '../platform/http/paging.js';
import { Returns } from '../platform/http/validation.js';
import { AuditReader } from './audit-reader.js';
import {
  auditEntrySchema,
  auditQuery,
  verifyQuery,
  type AuditEntryView,
  type AuditQuery,
  type VerifyQuery,
} from './audit.schema.js';
import { verificationSchema, type Verification } from './chain.js';

const JSON_LINES = 'application/x-ndjson';

@Controller('v1/audit')
export class AuditController {
  constructor(private readonly trail: AuditReader) {}

  @Get()
  @Allow('manager')
  @Returns(pageOf(auditEntrySchema))
  list(
    @Who() caller: Caller,
    @Query({ schema: auditQuery }) query: AuditQuery,
  ): Promise<Page<AuditEntryView>> {
    return this.trail.list(caller, query);
  }

  @Get('verify')
  @Allow('manager')
  @Returns(verificationSchema)
  verify(
    @Who() caller: Caller,
    @Query({ schema: verifyQuery }) { head }: VerifyQuery,
  ): Promise<Verification> {
    return this.trail.verify(caller, head);
  }

  @Get('export')
  @Allow('manager')
  @ApiProduces(JSON_LINES)
  @Returns(z.string())
  async export(@Who() caller: Caller, @Res() reply: FastifyReply): Promise<void> {
    // Fastify breaks the connection if the stream fails, so half an export never looks whole.
    await reply.type(JSON_LINES).send(Readable.from(this.trail.jsonLines(caller), { objectMode: false }));
  }
}
