import { z } from 'zod';
import type { Effect } from '../../executions/tool.js';
import { mapStrings } from '../../platform/json.js';

const MAX_PARAMETERS = 200;
const MAX_PAIRS = 100;
const MAX_BODY_DEPTH = 20;
export const MAX_TEMPLATE_CHARACTERS = 50_000;

const shortText = z.string().max(8000);
const template = z.string().max(MAX_TEMPLATE_CHARACTERS);
const valueType = z.enum(['string', 'number', 'integer', 'boolean', 'array', 'object']);

function pairs<Value extends z.ZodType>(value: Value): z.ZodRecord<z.ZodString, Value> {
  return z
    .record(z.string().min(1).max(200), value)
    .refine((record) => Object.keys(record).length <= MAX_PAIRS, `must have at most ${MAX_PAIRS} entries`);
}

function fitsDepth(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((child) => fitsDepth(child, depth - 1));
}

const parameter = z.strictObject({
  name: z.string().regex(/^[a-z][\w-]{0,63}$/i, 'must be a letter, then up to 63 letters, digits, _ or -'),
  type: valueType.default('string'),
  description: shortText.optional(),
  required: z.boolean().default(false),
  sensitive: z.boolean().default(false).describe('Lists show the value redacted'),
  enum: z
    .array(z.union([z.string(), z.number()]))
    .min(1)
    .optional(),
  items: z.strictObject({ type: valueType }).optional().describe('What an array holds'),
});

const auth = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('none') }),
  z.strictObject({ type: z.literal('bearer'), token: shortText.min(1) }),
  z.strictObject({ type: z.literal('basic'), username: shortText, password: shortText.default('') }),
  z.strictObject({
    type: z.literal('api_key'),
    header: z.string().max(200).default('X-API-Key'),
    value: shortText.min(1),
  }),
  z.strictObject({ type: z.literal('query'), values: pairs(shortText.min(1)) }),
]);

const bodyPairs = pairs(z.unknown()).refine(
  (body) => fitsDepth(body, MAX_BODY_DEPTH),
  `must be nested at most ${MAX_BODY_DEPTH} levels deep`,
);

const http = z.strictObject({
  method: z.enum(['GET', 'POST', 'PUT', 'PATCH', 'DELETE']),
  url: shortText.min(1).describe('Templates may stand in the path and the query, never in the host'),
  query: pairs(z.union([shortText, z.number(), z.boolean()])).default({}),
  headers: pairs(shortText).default({}).describe('Values are read back as [hidden]'),
  auth: auth.default({ type: 'none' }),
  content_type: z.enum(['json', 'form']).default('json'),
  body: z.union([template, bodyPairs]).optional().describe('Key-value pairs or a template'),
  response_template: template.optional(),
  max_response_characters: z.int().min(500).max(100_000).default(8000),
  timeout_seconds: z.number().positive().max(60).default(10),
  idempotent: z.boolean().default(false).describe('The endpoint honours Idempotency-Key for 24 hours'),
});

export const httpToolSchema = z.strictObject({
  type: z.literal('http'),
  title: z.string().min(1).max(200).optional(),
  description: shortText.min(1).describe('Tells the model when and why to use the tool'),
  effect: z.enum(['read', 'write']).optional().describe('By default read for GET, else write'),
  parameters: z.array(parameter).max(MAX_PARAMETERS).optional(),
  input_schema: z.record(z.string(), z.unknown()).optional().describe('JSON Schema, in place of parameters'),
  http,
});

export type HttpToolDefinition = z.output<typeof httpToolSchema>;
export type HttpSettings = HttpToolDefinition['http'];

export function effectOf(definition: HttpToolDefinition): Effect {
  return definition.effect ?? (definition.http.method === 'GET' ? 'read' : 'write');
}

/** The fixed start of a URL template, or nothing if a template could reach into the host. */
export function originOf(url: string): string | undefined {
  return /^https?:\/\/[^/\\?#{}\s]+(?=[/?]|$)/i.exec(url)?.[0];
}

export function authQuery({ auth }: HttpSettings): Record<string, string> {
  return auth.type === 'query' ? auth.values : {};
}

/** Every template that shapes the request, by the field it stands in. */
export function requestTemplates({ url, query, headers, body }: HttpSettings): [string, string][] {
  const found: [field: string, source: string][] = [];
  mapStrings({ url, query, headers, body }, 'http', (source, field) => found.push([field, source]));
  return found;
}
