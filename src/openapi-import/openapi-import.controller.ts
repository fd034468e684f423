import { Controller, Post, Query, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Allow } from '../access/caller.js';
import { OwnIdempotency } from '../idempotency/idempotency.interceptor.js';
import { Problem } from '../platform/http/problem.js';
import { TakesUploads, type Upload } from '../platform/http/uploads.js';
import { Returns } from '../platform/http/validation.js';
import { readDocuments } from '../project-file/read-upload.js';
import {
  importedSchema,
  importQuery,
  listedOperationSchema,
  type Imported,
  type ImportQuery,
  type ListedOperation,
} from './import.schema.js';

async function documentOf(request: FastifyRequest): Promise<Upload> {
  const [document, ...others] = await readDocuments(request);
  if (!document || others.length > 0)
    throw Problem.invalid({ field: 'file', message: 'must be one document' });
  return document;
}

/** Neither route stores anything. */
@Controller('v1/openapi')
@ApiTags('configuration')
export class OpenapiImportController {
  @Post('operations')
  @Allow()
  @OwnIdempotency()
  @TakesUploads()
  @Returns(z.object({ data: z.array(listedOperationSchema) }))
  async operations(@Req() request: FastifyRequest): Promise<{ data: ListedOperation[] }> {
    const { listOperations } = await import('./import-tools.js');
    return { data: listOperations(await documentOf(request)) };
  }

  @Post('tools')
  @Allow()
  @OwnIdempotency()
  @TakesUploads()
  @Returns(importedSchema)
  async tools(
    @Query({ schema: importQuery }) query: ImportQuery,
    @Req() request: FastifyRequest,
  ): Promise<Imported> {
    const { importTools } = await import('./import-tools.js');
    return importTools(await documentOf(request), query);
  }
}
