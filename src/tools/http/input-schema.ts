import type { JsonSchema } from '../../executions/tool.js';
import { isRecord } from '../../platform/json.js';
import type { HttpToolDefinition } from './http-definition.js';

export function inputSchemaOf({ input_schema, parameters = [] }: HttpToolDefinition): JsonSchema {
  if (input_schema) return input_schema;
  const properties = parameters.map(({ name, type, description, enum: choices, items }): [string, object] => {
    const allowed = choices && { enum: choices };
    // Model providers refuse an array without `items`.
    const shape = type === 'array' ? { items: { ...items, ...allowed } } : allowed;
    return [name, { type, ...(description && { description }), ...shape }];
  });
  return {
    type: 'object',
    properties: Object.fromEntries(properties),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
    additionalProperties: false,
  };
}

export function propertiesOf(definition: HttpToolDefinition): Record<string, unknown> {
  const { properties } = inputSchemaOf(definition);
  return isRecord(properties) ? properties : {};
}

export function sensitiveArgumentsOf(definition: HttpToolDefinition): string[] {
  const marked = (definition.parameters ?? []).filter(({ sensitive }) => sensitive).map(({ name }) => name);
  const writeOnly = Object.entries(propertiesOf(definition))
    .filter(([, property]) => isRecord(property) && property.writeOnly === true)
    .map(([name]) => name);
  return [...marked, ...writeOnly];
}
