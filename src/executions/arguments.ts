import { Ajv2020, type ValidateFunction } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import type { Arguments, JsonSchema } from './tool.js';

// No coercion and no defaults: what is checked, shown and sent is exactly what the model wrote.
const ajv = new Ajv2020({
  strictSchema: false,
  strictTypes: false,
  strictTuples: false,
  logger: false,
  addUsedSchema: false,
  ownProperties: true,
});
addFormats.default(ajv);

const validators = new WeakMap<JsonSchema, ValidateFunction>();

/** Throws when `schema` is no valid JSON Schema. */
export function validatorFor(schema: JsonSchema): ValidateFunction {
  return validators.getOrInsertComputed(schema, () => {
    // Older drafts are read as 2020-12. An asynchronous validator would return a promise, which is truthy.
    const { $schema, $async, ...plain } = schema;
    try {
      return ajv.compile(plain);
    } finally {
      ajv.removeSchema(plain);
    }
  });
}

/** What is wrong with the arguments, or undefined when they fit. */
export function argumentFault(schema: JsonSchema, args: Arguments): string | undefined {
  const validate = validatorFor(schema);
  if (validate(args)) return undefined;
  return validate.errors
    ?.map(({ instancePath, message = '', params }) => {
      const detail: unknown = params.additionalProperty ?? params.allowedValues;
      return `arguments${instancePath} ${message}${detail ? `: ${JSON.stringify(detail)}` : ''}`;
    })
    .join('; ');
}

export function declaredArguments(schema: JsonSchema): Record<string, JsonSchema | undefined> {
  return (schema.properties ?? {}) as Record<string, JsonSchema>;
}

/** Whether the validator can compile a schema's `pattern`. */
export function isPattern(source: string): boolean {
  try {
    new RegExp(source, 'u');
    return true;
  } catch {
    return false;
  }
}
