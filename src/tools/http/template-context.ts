import type { Identifier } from '../../customers/customer.js';
import type { ToolContext } from '../../executions/tool.js';
import { isRecord } from '../../platform/json.js';
import type { Template } from './template.js';

interface ContextVariable {
  read(context: ToolContext): string | undefined;
  identity?: Identifier | 'id';
}

const email: ContextVariable = { read: ({ customer }) => customer.email, identity: 'email' };
const name: ContextVariable = { read: ({ customer }) => customer.name };

const VARIABLES = new Map<string, ContextVariable>([
  ['context.project.slug', { read: ({ project }) => project.slug }],
  ['context.project.name', { read: ({ project }) => project.name }],
  ['context.ticket.uuid', { read: ({ conversation }) => conversation.id }],
  ['context.ticket.customer_email', email],
  ['context.ticket.customer_name', name],
  ['context.customer.id', { read: ({ customer }) => customer.id, identity: 'id' }],
  ['context.customer.external_id', { read: ({ customer }) => customer.external_id, identity: 'external_id' }],
  ['context.customer.phone', { read: ({ customer }) => customer.phone, identity: 'phone' }],
  ['context.customer.email', email],
  ['context.customer.name', name],
]);

export const CONTEXT_VARIABLES = [...VARIABLES.keys(), 'context.metadata.*'];

/** The value of `context` in a template. */
export function templateContext(context: ToolContext): Record<string, unknown> {
  const groups: Record<string, Record<string, unknown>> = { metadata: context.conversation.metadata };
  for (const [path, variable] of VARIABLES) {
    const [, group = '', field = ''] = path.split('.');
    (groups[group] ??= {})[field] = variable.read(context);
  }
  return groups;
}

function variableAt(path: string[]): ContextVariable | undefined {
  return VARIABLES.get(path.slice(0, 3).join('.'));
}

function isMetadata(path: string[]): boolean {
  return path[0] === 'context' && path[1] === 'metadata';
}

/** A whole group such as `context.customer` is not known: it would hide which identifiers a tool acts on. */
export function isContextVariable(path: string[]): boolean {
  return isMetadata(path) || variableAt(path) !== undefined;
}

export function identityUsedBy(templates: Template[]): (Identifier | 'id')[] {
  const paths = templates.flatMap((template) => template.variables);
  return [...new Set(paths.flatMap((path) => variableAt(path)?.identity ?? []))];
}

/**
 * The identifiers and metadata that a request cannot do without, since `?email=` with no email may well list
 * everyone's orders. A template opts out by testing the variable or giving it a default.
 */
export function requiredContext({ source, variables }: Template): string[][] {
  const guards = source.match(/\{%-?\s*(if|elsif|unless)\s[^%]*|\{\{[^}]*\|\s*default\b/g) ?? [];
  return variables
    .filter((path) => isMetadata(path) || variableAt(path)?.identity)
    .map((path) => path.slice(0, 3))
    .filter((path) => !guards.some((guard) => guard.includes(path.join('.'))));
}

export function isMissing(scope: object, path: string[]): boolean {
  const value = path.reduce<unknown>((parent, key) => (isRecord(parent) ? parent[key] : undefined), scope);
  return (value ?? '') === '';
}
