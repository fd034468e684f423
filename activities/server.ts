import 'reflect-metadata';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { createApi, NEST_OPTIONS } from '../src/api.js';
import { AppModule } from '../src/app.module.js';
import { log } from '../src/platform/log.js';
import type { Settings } from '../src/platform/settings.js';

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
  const api = roles.api ? await createApi(settings) : undefined;
  const app = api ?? (await NestFactory.createApplicationContext(AppModule.with(settings), NEST_OPTIONS));
  const url = api && (await listen(api, settings));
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
    },
  };
}

async function listen(api: NestFastifyApplication, { env }: Settings): Promise<string> {
  try {
    await api.listen(env.PORT, env.HOST);
    return await api.getUrl();
  } catch (error) {
    await api.close();
    throw error;
  }
}
