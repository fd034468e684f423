import { unescape } from 'node:querystring';
import { z } from 'zod';
import { Problem } from '../platform/http/problem.js';
import { fieldErrors } from '../platform/http/validation.js';
import { isRecord, valueAt } from '../platform/json.js';
import { decode, YamlFile } from '../project-file/yaml-file.js';

const MAX_REFERENCE_CHAIN = 20;

/** Why one operation cannot become a tool. The document's other operations still can. */
export class Unsupported extends Error {}

const anyMap = z.record(z.string(), z.unknown());
export const serversSchema = z
  .array(
    z.object({
      url: z.string(),
      variables: z.record(z.string(), z.object({ default: z.coerce.string() })).optional(),
    }),
  )
  .optional();
export const securitySchema = z.array(anyMap).optional();

const rootSchema = z.object({
  info: z.object({ title: z.coerce.string().default('') }).prefault({}),
  paths: anyMap,
  servers: serversSchema,
  security: securitySchema,
  components: z.object({ securitySchemes: anyMap.optional() }).nullish(),
  // Version 2 has these in place of `servers` and `components`.
  schemes: z.array(z.string()).optional(),
  host: z.string().optional(),
  basePath: z.string().optional(),
  consumes: z.array(z.string()).optional(),
  securityDefinitions: anyMap.optional(),
});

/** JSON is YAML too, but its own parser is many times quicker. Only the YAML parser names the line of a mistake. */
function parse(name: string, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return new YamlFile(name, text).value;
  }
}

/** An OpenAPI 2 or 3 document. Nothing outside it is ever fetched. */
export class ApiDocument {
  readonly root: z.output<typeof rootSchema>;
  readonly isVersion2: boolean;
  private readonly whole: unknown;

  constructor(name: string, bytes: Uint8Array) {
    this.whole = parse(name, decode(name, bytes));
    const version = String(valueAt(this.whole, ['openapi']) ?? valueAt(this.whole, ['swagger']));
    if (!/^[23](\.|$)/.test(version))
      throw Problem.invalid({ field: 'openapi', message: `${name} is not an OpenAPI 2 or 3 document` });
    this.isVersion2 = version.startsWith('2');
    const { data, error } = rootSchema.safeParse(this.whole);
    if (error) throw Problem.invalid(...error.issues.flatMap(fieldErrors).slice(0, 20));
    this.root = data;
  }

  /** What a `$ref` leads to. Any other value is itself. */
  follow(value: unknown, hops = 0): unknown {
    if (!isRecord(value) || typeof value.$ref !== 'string') return value;
    const { $ref } = value;
    if (!$ref.startsWith('#/'))
      throw new Unsupported(`${$ref} is outside the document, and is not fetched. Bundle the document first`);
    const path = $ref
      .split('/')
      .slice(1)
      .map((key) => unescape(key).replaceAll('~1', '/').replaceAll('~0', '~'));
    const target = valueAt(this.whole, path);
    if (target === undefined || hops > MAX_REFERENCE_CHAIN) throw new Unsupported(`${$ref} leads nowhere`);
    return this.follow(target, hops + 1);
  }

  read<Value>(schema: z.ZodType<Value>, value: unknown, what: string): Value {
    const { data, error } = schema.safeParse(this.follow(value));
    if (!error) return data;
    throw new Unsupported(
      `${what} is malformed: ${Problem.invalid(...error.issues.slice(0, 1).flatMap(fieldErrors)).message}`,
    );
  }
}
