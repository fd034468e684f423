import { isPattern, validatorFor } from '../executions/arguments.js';
import type { JsonSchema } from '../executions/tool.js';
import { isRecord, mapValues } from '../platform/json.js';

export interface Repaired {
  /** What the model is shown. */
  offered: JsonSchema;
  /** What arguments must also fit: it keeps the top-level rules that providers refuse. */
  checked: JsonSchema;
}

const HOLD_SCHEMAS = [
  'items',
  'prefixItems',
  'additionalProperties',
  'anyOf',
  'oneOf',
  'allOf',
  'not',
  'if',
  'then',
  'else',
];
const HOLD_NAMED_SCHEMAS = ['properties', 'patternProperties', '$defs', 'definitions'];

/** Makes a server's schema into one that model providers and the gate take, or says why it cannot. */
export function repairSchema(schema: unknown): Repaired | { fault: string } {
  if (!isRecord(schema) || ![schema.type ?? 'object'].flat().includes('object'))
    return { fault: 'Its schema does not describe an object.' };
  const checked = repairNode({ ...schema, type: 'object' }) as JsonSchema;
  try {
    validatorFor(checked);
    const offered = flatten(checked);
    validatorFor(offered);
    return { offered, checked };
  } catch (error) {
    return { fault: `Its schema is not valid: ${(error as Error).message.slice(0, 300)}` };
  }
}

function repairNode(node: unknown): unknown {
  if (Array.isArray(node)) return node.map(repairNode);
  if (!isRecord(node)) return node;
  const { $schema, ...schema } = node;
  for (const keyword of HOLD_SCHEMAS) if (keyword in schema) schema[keyword] = repairNode(schema[keyword]);
  for (const keyword of HOLD_NAMED_SCHEMAS) {
    const named = schema[keyword];
    if (isRecord(named)) schema[keyword] = mapValues(named, repairNode);
  }

  const types = [schema.type].flat();
  if (types.includes('object')) schema.properties ??= {};
  // Older drafts wrote a tuple as a list of `items`.
  if (Array.isArray(schema.items)) Object.assign(schema, { prefixItems: schema.items, items: {} });
  if (types.includes('array')) schema.items ??= {};
  if (!Array.isArray(schema.required)) delete schema.required;
  // The server still applies a pattern that was written for another language.
  if (typeof schema.pattern === 'string' && !isPattern(schema.pattern)) delete schema.pattern;
  return schema;
}

/** Providers want a plain object at the top, so the properties of every alternative are offered together. */
function flatten(root: JsonSchema): JsonSchema {
  const { $ref, anyOf, oneOf, allOf, not, enum: choices, const: only, ...plain } = root;
  if ([$ref, anyOf, oneOf, allOf, not, choices, only].every((rule) => rule === undefined)) return root;

  const variants = new Map<string, unknown[]>();
  for (const { properties } of partsOf(root, root, new Set())) {
    for (const [name, property] of Object.entries(properties ?? {}))
      variants.getOrInsert(name, []).push(property);
  }
  const merged = [...variants].map(
    ([name, all]) => [name, all.length === 1 ? all[0] : { anyOf: all }] as const,
  );
  return { ...plain, properties: Object.fromEntries(merged) };
}

function partsOf(node: unknown, root: JsonSchema, seen: Set<unknown>): JsonSchema[] {
  if (!isRecord(node) || seen.has(node)) return [];
  seen.add(node);
  const [, section = '', name = ''] = /^#\/(\$defs|definitions)\/([^/]+)$/.exec(String(node.$ref)) ?? [];
  const definitions = root[section];
  const inner = [isRecord(definitions) && definitions[name], node.anyOf, node.oneOf, node.allOf].flat();
  return [node, ...inner.flatMap((part) => partsOf(part, root, seen))];
}
