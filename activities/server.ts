import 'reflect-metadata';
import type { INestApplicationContext } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { createApi, NEST_OPTIONS } from '../src/api.js';
import { AppModule } from '../src/app.module.js';
import { sendProblem } from '../src/platform/http/problem.filter.js';
import { Problem } from '../src/platform/http/problem.js';
import { log } from '../src/platform/log.js';
import type { Settings } from '../src/platform/settings.js';
import { startTracing, tracer } from '../src/platform/telemetry/tracing.js';

export interface Server {
  url: string | undefined;
  /** Finishes what is under way, then closes everything. */
  stop(): Promise<void>;
}

/** Migrates the database and runs the API, a worker or both. Resolves once they are ready. */
export async function startServer(
  settings: Settings,
  roles: { api: boolean; worker: boolean },
): Promise<Server> {
  log.level = settings.env.LOG_LEVEL;
  const { env } = settings;
  if (env.OTEL_EXPORTER_OTLP_ENDPOINT)
    await startTracing(env.OTEL_EXPORTER_OTLP_ENDPOINT, env.OTEL_EXPORTER_OTLP_HEADERS);
  const port = roles.api ? env.PORT : env.COUNTERSIGN_WORKER_PORT;
  const api = port === undefined ? undefined : await createApi(settings);
  if (api && !roles.api) serveOnly(api, ['/health', '/ready', '/metrics']);
  const app = api ?? (await openWithoutApi(settings));
  const url = api && (await listen(api, port ?? 0, env.HOST));
  // An API process is spared loading the worker's native code.
  const drainWorker = roles.worker ? await (await import('./worker.js')).startWorker(app) : undefined;
  log.info({ url, ...roles }, 'ready');

  return {
    url,
    async stop() {
      await drainWorker?.();
      // Connections that fall idle after the server begins to close would otherwise wait out their keep-alive.
      const closingIdle = setInterval(() => api?.getHttpServer().closeIdleConnections(), 100);
      await app.close();
      clearInterval(closingIdle);
      await tracer?.shutdown();
    },
  };
}

export function openWithoutApi(settings: Settings): Promise<INestApplicationContext> {
  return NestFactory.createApplicationContext(AppModule.with(settings), NEST_OPTIONS);
}

/** A worker's port is for probes and scrapes. */
function serveOnly(api: NestFastifyApplication, routes: string[]): void {
  api
    .getHttpAdapter()
    .getInstance()
    .addHook('onRequest', (request, reply, done) => {
      if (routes.includes(request.url)) done();
      else sendProblem(Problem.notFound('route on a worker'), reply);
    });
}

async function listen(api: NestFastifyApplication, port: number, host: string): Promise<string> {
  try {
    await api.listen(port, host);
    return await api.getUrl();
  } catch (error) {
    await api.close();
    throw error;
  }
}
