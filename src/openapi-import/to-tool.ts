import type { JsonSchema } from '../executions/tool.js';
import { escapeReferences } from '../project-file/references.js';
import { hasMarkup } from '../tools/http/template.js';
import { credentialsOf, type Credentials } from './access.js';
import { Unsupported, type ApiDocument } from './api-document.js';
import { FORM, inputsOf, type Input } from './inputs.js';
import { namer, type Operation } from './operations.js';

const MAX_ARGUMENTS = 100;
const MAX_DESCRIPTION = 1000;
/** OpenAPI says to ignore the first three as parameters, and Countersign sets the last. */
const NOT_A_PARAMETER = /^(accept|content-type|authorization|idempotency-key)$/i;
/** These mean something else in a template. */
const RESERVED = [
  'context',
  'true',
  'false',
  'nil',
  'null',
  'empty',
  'blank',
  'not',
  'and',
  'or',
  'contains',
];

type Pairs = Record<string, string>;
type Argument = Input & { argument: string };

function isNested({ type, items, anyOf = [] }: JsonSchema): boolean {
  return (
    [type].flat().includes('object') ||
    [items ?? [], anyOf].flat().some((inner) => isNested(inner as JsonSchema))
  );
}

function isCredential({ name, place }: Input, { auth, headers }: Credentials): boolean {
  const inHeaders = [...Object.keys(headers), auth?.type === 'api_key' ? auth.header : ''];
  if (place === 'query') return auth?.type === 'query' && Object.hasOwn(auth.values, name);
  return (
    place === 'header' &&
    (NOT_A_PARAMETER.test(name) || inHeaders.some((one) => one.toLowerCase() === name.toLowerCase()))
  );
}

/** A header with a default, such as an API version, is not for the model to choose. */
function fixedHeader({ name, place, preset, schema }: Input): [string, string][] {
  const value: unknown =
    preset ??
    schema.const ??
    (Array.isArray(schema.enum) && schema.enum.length === 1 ? schema.enum[0] : undefined);
  const text = typeof value === 'string' || typeof value === 'number' ? String(value) : '';
  return place === 'header' && text && !hasMarkup(text) ? [[name, text]] : [];
}

function argumentsOf(inputs: Input[], leaveOut: (input: Input) => void): Argument[] {
  const canSend = ({ place, required, schema }: Input): boolean =>
    place === 'json' ||
    place === 'body' ||
    (place !== 'cookie' && !isNested(schema) && (place !== 'header' || required));
  const kept = new Set(
    inputs
      .filter(canSend)
      .sort((a, b) => Number(b.required) - Number(a.required))
      .slice(0, MAX_ARGUMENTS),
  );
  for (const input of inputs.filter((one) => !kept.has(one))) {
    if (input.required)
      throw new Unsupported(`a tool cannot send its required ${input.place} field "${input.name}"`);
    leaveOut(input);
  }
  const unique = namer(...RESERVED);
  const nameOf = ({ name }: Input): string =>
    (name.match(/\w+/g) ?? [])
      .join('_')
      .replace(/^(?![a-z])/i, 'p_')
      .slice(0, 60);
  return [...kept].map((input) => ({ ...input, argument: unique(nameOf(input)) }));
}

function pathTemplate(path: string, inPath: Pairs): string {
  // Whatever else the path holds stays text, and cannot lengthen the host.
  return path
    .replace(/#.*/s, '')
    .replace(/^\/?/, '/')
    .replace(/\{([^{}]*)\}|[{}]/g, (whole, name?: string) => {
      if (name === undefined) return encodeURIComponent(whole);
      if (!Object.hasOwn(inPath, name))
        throw new Unsupported(`its path has {${name}}, which is not among its parameters`);
      return inPath[name] as string;
    });
}

/** Only the references that the import adds are live: the document's own text can read no variable. */
const asText = <Value>(value: Value): Value => escapeReferences(value) as Value;
const unlessEmpty = (pairs: Pairs): Pairs | undefined => (Object.keys(pairs).length > 0 ? pairs : undefined);

/** The operation as an HTTP tool of a project file. Throws `Unsupported`. */
export function toTool(
  document: ApiDocument,
  operation: Operation,
  baseUrl: string,
  notes: Set<string>,
): object {
  const { name, method, path, summary } = operation;
  const details = operation.details();
  const credentials = credentialsOf(document, details, notes);
  const { inputs, mediaType } = inputsOf(document, details, method);
  const open = inputs.filter((input) => !isCredential(input, credentials));
  const omitted: string[] = [];
  const args = argumentsOf(
    open.filter((input) => fixedHeader(input).length === 0),
    (input) => omitted.push(input.name),
  );
  if (omitted.length > 0) notes.add(`${name} leaves out these optional fields: ${omitted.join(', ')}.`);

  const pairs = (...places: Input['place'][]): Pairs =>
    Object.fromEntries(
      args.filter(({ place }) => places.includes(place)).map((one) => [one.name, `{{ ${one.argument} }}`]),
    );
  const hasOwnType = mediaType?.includes('+json');
  const description =
    [...new Set([summary, details.description?.trim()])].filter(Boolean).join('\n\n') || `${method} ${path}`;
  return {
    type: 'http',
    description: asText(description.slice(0, MAX_DESCRIPTION).toWellFormed()),
    input_schema: asText({
      type: 'object',
      properties: Object.fromEntries(args.map(({ argument, schema }) => [argument, schema])),
      required: args.filter(({ required }) => required).map(({ argument }) => argument),
      additionalProperties: false,
    }),
    http: {
      method,
      url: baseUrl.replace(/\/$/, '') + pathTemplate(path, pairs('path')),
      query: unlessEmpty(pairs('query')),
      headers: unlessEmpty({
        ...asText({
          ...Object.fromEntries(open.flatMap(fixedHeader)),
          ...(hasOwnType && { 'Content-Type': mediaType }),
        }),
        ...pairs('header'),
        ...credentials.headers,
      }),
      auth: credentials.auth,
      content_type: mediaType === FORM ? 'form' : undefined,
      body: pairs('body').body ?? unlessEmpty(pairs('json', 'form')),
    },
    policy: method === 'GET' ? undefined : { require_approval: true },
  };
}
