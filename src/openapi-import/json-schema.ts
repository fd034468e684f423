import { z } from 'zod';
import { isPattern } from '../executions/arguments.js';
import type { JsonSchema } from '../executions/tool.js';
import { isRecord, mapValues, valueAt } from '../platform/json.js';
import { Unsupported, type ApiDocument } from './api-document.js';

/** The model reads a tool's schema on every call, so a large one is cut off at the first of these depths that fits. */
const DEPTHS = [8, 5, 3, 2, 1];
const MAX_SCHEMAS = 400;
const MAX_DESCRIPTION = 500;

const lenient = <Schema extends z.ZodType>(schema: Schema): z.ZodCatch<z.ZodOptional<Schema>> =>
  schema.optional().catch(undefined);
const number = lenient(z.number());
const type = z.enum(['string', 'number', 'integer', 'boolean', 'array', 'object', 'null']);
const list = lenient(z.array(z.unknown()).min(1));

/** The keywords that carry over. Real documents misuse many, and such a one is dropped. */
const keywordsSchema = z.object({
  type: lenient(z.union([type, z.array(type)])),
  description: lenient(z.string().transform((text) => text.trim().slice(0, MAX_DESCRIPTION).toWellFormed())),
  enum: lenient(z.array(z.union([z.string(), z.number(), z.boolean(), z.null()])).min(1)),
  const: lenient(z.union([z.string(), z.number(), z.boolean()])),
  format: lenient(z.enum(['date', 'date-time', 'email', 'uri', 'uuid'])),
  pattern: lenient(z.string().refine(isPattern)),
  minimum: number,
  maximum: number,
  exclusiveMinimum: lenient(z.union([z.number(), z.boolean()])),
  exclusiveMaximum: lenient(z.union([z.number(), z.boolean()])),
  minLength: number,
  maxLength: number,
  minItems: number,
  maxItems: number,
  writeOnly: lenient(z.literal(true)),
  nullable: lenient(z.boolean()),
  required: lenient(z.array(z.string())),
  properties: lenient(z.record(z.string(), z.unknown())),
  additionalProperties: z.unknown().optional(),
  items: z.unknown().optional(),
  allOf: list,
  anyOf: list,
  oneOf: list,
});

class TooLarge extends Error {}

export const propertiesIn = (schema: JsonSchema): Record<string, JsonSchema> =>
  (schema.properties ?? {}) as Record<string, JsonSchema>;
export const requiredIn = (schema: JsonSchema): string[] => (schema.required ?? []) as string[];

const defined = (schema: JsonSchema): JsonSchema =>
  Object.fromEntries(Object.entries(schema).filter(([, value]) => value !== undefined));

function merge(first: JsonSchema, second: JsonSchema): JsonSchema {
  const [earlier, later] = [propertiesIn(first), propertiesIn(second)];
  const properties = {
    ...earlier,
    ...mapValues(later, (schema, name) => merge(earlier[name] ?? {}, schema)),
  };
  const required = [...new Set([...requiredIn(first), ...requiredIn(second)])];
  return {
    ...first,
    ...second,
    ...(Object.keys(properties).length > 0 && { type: second.type ?? 'object', properties }),
    ...(required.length > 0 && { required }),
  };
}

/** Before OpenAPI 3.1, "exclusive" was a flag on the bound. */
function bound(
  name: string,
  exclusiveName: string,
  limit?: number,
  exclusive?: number | boolean,
): JsonSchema {
  return exclusive === true
    ? { [exclusiveName]: limit }
    : { [name]: limit, [exclusiveName]: exclusive === false ? undefined : exclusive };
}

/** One attempt to write a schema out without references. */
class Inliner {
  private left = MAX_SCHEMAS;

  constructor(private readonly document: ApiDocument) {}

  /** A schema that holds itself, or lies too deep, keeps its type and loses its parts. */
  inline(written: unknown, depth: number, ancestors: unknown[]): JsonSchema {
    if (--this.left < 0) throw new TooLarge();
    const source = this.document.follow(written);
    if (!isRecord(source)) return {};
    const { properties, required, items, additionalProperties, allOf, anyOf, oneOf, ...keywords } =
      keywordsSchema.parse({ ...source, ...(written as object) });
    const own = this.plain({ ...keywords, type: keywords.type ?? (properties && 'object') });
    // Model providers refuse an array without `items`.
    if ([own.type].flat().includes('array')) own.items = {};
    if (ancestors.includes(source)) return own;

    const inner = (schema: unknown, step = 1): JsonSchema =>
      this.inline(schema, depth - step, [...ancestors, source]);
    const isSent = (name: string): boolean =>
      valueAt(this.document.follow(properties?.[name]), ['readOnly']) !== true;
    const parts = depth > 0 && {
      properties:
        properties &&
        Object.fromEntries(
          Object.keys(properties)
            .filter(isSent)
            .map((name) => [name, inner(properties[name])]),
        ),
      required: required?.filter(isSent),
      additionalProperties: isRecord(additionalProperties) ? inner(additionalProperties) : undefined,
      items: items === undefined ? undefined : inner(items),
      // Without discriminators and cut-off parts, a value may fit several branches of a `oneOf`.
      anyOf: (anyOf ?? oneOf)?.map((branch) => inner(branch)),
    };
    return [...(allOf ?? []).map((part) => inner(part, 0)), { ...own, ...(parts && defined(parts)) }].reduce(
      merge,
    );
  }

  private plain(keywords: Partial<z.output<typeof keywordsSchema>>): JsonSchema {
    const {
      type,
      nullable,
      minimum,
      maximum,
      exclusiveMinimum,
      exclusiveMaximum,
      enum: choices,
      ...rest
    } = keywords;
    return defined({
      type: nullable && typeof type === 'string' && type !== 'null' ? [type, 'null'] : type,
      ...rest,
      enum: choices && [
        ...new Set(choices.map((choice) => (type === 'string' && choice !== null ? String(choice) : choice))),
      ],
      ...bound('minimum', 'exclusiveMinimum', minimum, exclusiveMinimum),
      ...bound('maximum', 'exclusiveMaximum', maximum, exclusiveMaximum),
    });
  }
}

/** An OpenAPI schema as a JSON Schema that stands alone, for a request: read-only fields are left out. */
export function toJsonSchema(document: ApiDocument, schema: unknown): JsonSchema {
  for (const depth of DEPTHS) {
    try {
      return new Inliner(document).inline(schema, depth, []);
    } catch (error) {
      if (!(error instanceof TooLarge)) throw error;
    }
  }
  throw new Unsupported(`one of its schemas has more than ${MAX_SCHEMAS} fields`);
}
