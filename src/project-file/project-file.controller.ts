import { Controller, Get, Post, Query, Req, StreamableFile } from '@nestjs/common';
import { ApiProduces, ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Allow, Public, Who, type Caller } from '../access/caller.js';
import { OwnIdempotency } from '../idempotency/idempotency.interceptor.js';
import { Problem } from '../platform/http/problem.js';
import { TakesUploads, type Upload } from '../platform/http/uploads.js';
import { Returns } from '../platform/http/validation.js';
import { objectSchema } from '../projects/resource.controller.js';
import { Applier, type Submission } from './applier.js';
import { Exporter } from './exporter.js';
import {
  applyQuery,
  applyReportSchema,
  exportQuery,
  publishedSchema,
  SCHEMA_FILE,
  type ApplyOptions,
  type ApplyReport,
  type ExportQuery,
} from './file.schema.js';
import { readDocuments } from './read-upload.js';
import type { Variables } from './references.js';

const MAX_FILE_BYTES = 2 * 1024 * 1024;
const MAX_PARTS = 5000;

function variablesIn(upload: Upload | undefined): Variables {
  try {
    return z.record(z.string(), z.string()).parse(JSON.parse(upload?.bytes.toString() ?? '{}'));
  } catch {
    // The parser's own message could quote a secret.
    throw Problem.invalid({ field: 'variables', message: 'must be a JSON object of texts' });
  }
}

async function submissionOf(uploads: Upload[]): Promise<Submission> {
  const {
    file: [main, ...extra] = [],
    variables = [],
    knowledge = [],
    ...others
  } = Object.groupBy(uploads, ({ field = 'file' }) => field);
  if (!main || extra.length + Object.keys(others).length > 0)
    throw Problem.invalid({
      field: 'file',
      message: 'is required once. The other parts are "variables" and "knowledge"',
    });
  if (main.bytes.length > MAX_FILE_BYTES)
    throw new Problem(413, 'body_too_large', `A project file may have ${MAX_FILE_BYTES} bytes at most.`);
  const { decode, YamlFile } = await import('./yaml-file.js');
  const { name = 'body', bytes } = main;
  return {
    file: new YamlFile(name, decode(name, bytes)),
    variables: variablesIn(variables[0]),
    knowledge: knowledge.map((upload) => ({ name: upload.name ?? '', bytes: upload.bytes })),
  };
}

@Controller()
@ApiTags('configuration')
export class ProjectFileController {
  private schema?: object;

  constructor(
    private readonly applier: Applier,
    private readonly exporter: Exporter,
  ) {}

  @Post('v1/configuration/apply')
  @Allow()
  @OwnIdempotency()
  @TakesUploads()
  @Returns(applyReportSchema)
  async apply(
    @Who() caller: Caller,
    @Query({ schema: applyQuery }) options: ApplyOptions,
    @Req() request: FastifyRequest,
  ): Promise<ApplyReport> {
    return this.applier.apply(caller, await submissionOf(await readDocuments(request, MAX_PARTS)), options);
  }

  @Get('v1/configuration/export')
  @Allow('manager')
  @ApiProduces('application/yaml')
  @Returns(z.string())
  async export(
    @Who() { project }: Caller,
    @Query({ schema: exportQuery }) { agent }: ExportQuery,
  ): Promise<StreamableFile> {
    const { toYaml } = await import('./yaml-file.js');
    return new StreamableFile(Buffer.from(toYaml(this.exporter.export(project, agent))), {
      type: 'application/yaml',
    });
  }

  @Get(SCHEMA_FILE)
  @Public()
  @Returns(objectSchema)
  jsonSchema(): object {
    return (this.schema ??= publishedSchema());
  }
}
