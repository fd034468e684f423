import 'reflect-metadata';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import type { OpenAPIObject } from '@nestjs/swagger';
import openapiTypes, { astToString } from 'openapi-typescript';
import type { Access } from '../src/access/caller.js';
import { NEST_OPTIONS } from '../src/api.js';
import { AppModule } from '../src/app.module.js';
import { describeApi } from '../src/openapi.js';
import type { Settings } from '../src/platform/settings.js';

const NOTICE = '// Written by `npm run client` from the OpenAPI document.\n\n';

/** In preview mode Nest constructs no service, so nothing reads a setting or connects. */
async function openApiDocument(): Promise<OpenAPIObject> {
  const modules = AppModule.with({} as Settings);
  const app = await NestFactory.create(modules, new FastifyAdapter(), { ...NEST_OPTIONS, preview: true });
  return describeApi(app);
}

function accessTable({ paths }: OpenAPIObject): string {
  const rows = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods as Record<string, { 'x-access': Access }>).map(
      ([method, operation]) =>
        `  "${method.toUpperCase()} ${path}": ${JSON.stringify([operation['x-access']].flat())},\n`,
    ),
  );
  return `/** Who may call each route. */\nexport const ACCESS = {\n${rows.join('')}} as const;\n`;
}

/** The generated part of the typed client: each file's text, by path. */
export async function clientFiles(): Promise<Record<string, string>> {
  const document = await openApiDocument();
  const types = await openapiTypes(JSON.stringify(document), { defaultNonNullable: false });
  return {
    'client/generated/schema.ts': NOTICE + astToString(types),
    'client/generated/access.ts': NOTICE + accessTable(document),
  };
}
