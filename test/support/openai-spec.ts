import { readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { sharedPath } from './shared-data.js';

export const OPENAI_SPEC = 'vendors/openai.openapi.json';

/** The spec still has OpenAPI 3.0's `nullable` in places, which Ajv takes only beside a `type`. */
function withoutNullable(_key: string, value: { nullable?: unknown } | null) {
  if (typeof value?.nullable !== 'boolean') return value;
  const { nullable, ...schema } = value;
  return nullable ? { anyOf: [schema, { type: 'null' }] } : schema;
}

let ajv: Ajv2020 | undefined;

/** What OpenAI's published spec has against a request body. Empty when it is valid. */
export function openAiProblems(
  body: unknown,
  schema: 'CreateChatCompletionRequest' | 'CreateEmbeddingRequest' = 'CreateChatCompletionRequest',
) {
  ajv ??= new Ajv2020({ strict: false, validateFormats: false, validateSchema: false }).addSchema(
    JSON.parse(readFileSync(sharedPath(OPENAI_SPEC), 'utf8'), withoutNullable),
    'openai',
  );
  if (ajv.validate(`openai#/components/schemas/${schema}`, body)) return [];
  return ajv.errors!.map(({ instancePath, message }) => `${instancePath} ${message}`);
}
