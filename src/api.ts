import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { SwaggerModule } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { AccessGuard } from './access/access.guard.js';
import { RequestRateGuard } from './access/request-rate.guard.js';
import { AppModule } from './app.module.js';
import { serveConsole } from './console/serve-console.js';
import { IdempotencyInterceptor } from './idempotency/idempotency.interceptor.js';
import { describeApi } from './openapi.js';
import { acceptJsonBodies, MAX_BODY_BYTES } from './platform/http/json-body.js';
import { ProblemFilter, sendProblem } from './platform/http/problem.filter.js';
import { acceptUploads } from './platform/http/uploads.js';
import { validationPipe } from './platform/http/validation.js';
import type { Settings } from './platform/settings.js';
import { observeRequests } from './platform/telemetry/observe-requests.js';
import { Origins } from './widget/origins.js';

export const NEST_OPTIONS = { logger: false, abortOnError: false } as const;

export async function createApi(settings: Settings): Promise<NestFastifyApplication> {
  const adapter = new FastifyAdapter({
    bodyLimit: MAX_BODY_BYTES,
    frameworkErrors: (error: Error, _request: unknown, reply: FastifyReply) => sendProblem(error, reply),
  });
  const app = await NestFactory.create<NestFastifyApplication>(AppModule.with(settings), adapter, {
    ...NEST_OPTIONS,
    bodyParser: false,
  });
  observeRequests(adapter.getInstance());
  acceptJsonBodies(adapter.getInstance());
  acceptUploads(adapter.getInstance());
  await serveConsole(adapter.getInstance());
  const origins = app.get(Origins);
  app.enableCors({ delegator: (request: FastifyRequest) => origins.corsFor(request) });
  app.useGlobalGuards(app.get(AccessGuard), app.get(RequestRateGuard));
  app.useGlobalInterceptors(app.get(IdempotencyInterceptor));
  app.useGlobalPipes(validationPipe);
  app.useGlobalFilters(new ProblemFilter());

  SwaggerModule.setup('docs', app, () => describeApi(app), {
    jsonDocumentUrl: 'openapi.json',
    raw: ['json'],
    // Swagger UI would otherwise send the document's URL to a public validator.
    swaggerOptions: { validatorUrl: null },
  });
  return app;
}
