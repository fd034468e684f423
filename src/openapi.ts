import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, SwaggerModule, type OpenAPIObject, type SchemaObject } from '@nestjs/swagger';
import { z } from 'zod';

const problemSchema = z
  .looseObject({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.string().describe('Stable, for programs'),
    detail: z.string().describe('For people'),
    field: z.string().optional().describe('The first field at fault'),
    errors: z.array(z.object({ field: z.string(), message: z.string() })).optional(),
  })
  .describe('An RFC 9457 problem document');

const REFUSAL = {
  description: 'A refusal or failure',
  content: { 'application/problem+json': { schema: { $ref: '#/components/schemas/Problem' } } },
};

export function describeApi(app: INestApplication): OpenAPIObject {
  const about = new DocumentBuilder()
    .setTitle('Countersign')
    .setVersion('1')
    .addBearerAuth({ type: 'http', bearerFormat: 'key' })
    .addGlobalResponse({ status: 'default', ...REFUSAL })
    .build();
  const Problem = z.toJSONSchema(problemSchema, { target: 'openapi-3.0' }) as SchemaObject;
  const document = SwaggerModule.createDocument(app, about);
  return {
    ...document,
    components: { ...document.components, schemas: { ...document.components?.schemas, Problem } },
  };
}
