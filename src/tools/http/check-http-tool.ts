import { LiquidError } from 'liquidjs';
import { HIDDEN } from '../../platform/outbound/hide-secrets.js';
import type { OutboundClient } from '../../platform/outbound/outbound-client.js';
import { toJsonText, UnrenderableError } from './escaping.js';
import {
  effectOf,
  type HttpSettings,
  type HttpToolDefinition,
  originOf,
  requestTemplates,
} from './http-definition.js';
import { propertiesOf } from './input-schema.js';
import { secretsByField } from './secrets.js';
import { CONTEXT_VARIABLES, isContextVariable } from './template-context.js';
import { Template } from './template.js';

export interface Problem {
  field: string;
  message: string;
}

const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const NOT_PRINTABLE_ASCII = /[^ -~]/;
const NOT_A_HEADER_VALUE = 'must be printable ASCII on one line';
const OUR_HEADERS = [
  'host',
  'content-length',
  'transfer-encoding',
  'connection',
  'keep-alive',
  'upgrade',
  'expect',
  'accept-encoding',
  'idempotency-key',
];
const CURRENT_TIME = /["'](now|today)["']\s*\|\s*date/;

/** What the schema cannot see. Run it after `keepSecrets`. No message repeats a secret. */
export function checkHttpTool(
  definition: HttpToolDefinition,
  outbound: Pick<OutboundClient, 'checkUrl'>,
): Problem[] {
  const { http } = definition;
  return [
    ...checkParameters(definition),
    ...checkUrl(http.url, outbound),
    ...checkHeaders('http.headers', http.headers, authHeaderNames(http.auth)),
    ...checkAuth(http),
    ...checkBody(http),
    ...checkTemplates(definition),
    ...checkNothingIsHidden(http),
  ];
}

function* checkParameters({ parameters = [], input_schema }: HttpToolDefinition): Iterable<Problem> {
  if (input_schema && parameters.length > 0) {
    yield { field: 'input_schema', message: 'stands in for parameters: give only one of the two' };
  }
  if (input_schema && input_schema.type !== 'object') {
    yield { field: 'input_schema.type', message: 'must be "object"' };
  }
  for (const [index, { name, type, items }] of parameters.entries()) {
    if (parameters.findIndex((other) => other.name === name) < index) {
      yield { field: `parameters.${index}.name`, message: `repeats the name "${name}"` };
    }
    if (items && type !== 'array')
      yield { field: `parameters.${index}.items`, message: 'is for arrays only' };
  }
}

function* checkUrl(url: string, outbound: Pick<OutboundClient, 'checkUrl'>): Iterable<Problem> {
  const origin = originOf(url);
  const message = origin
    ? outbound.checkUrl(origin)
    : 'must start with https:// and a host that holds no template';
  if (message) yield { field: 'http.url', message };
  if (url.includes('#')) yield { field: 'http.url', message: 'must not have a fragment: write # as %23' };
}

function authHeaderNames(auth: HttpSettings['auth']): string[] {
  if (auth.type === 'none' || auth.type === 'query') return [];
  return [auth.type === 'api_key' ? auth.header.toLowerCase() : 'authorization'];
}

export function* checkHeaders(
  parent: string,
  headers: Record<string, string>,
  alreadySet: string[],
): Iterable<Problem> {
  const taken = new Set(alreadySet);
  for (const [name, value] of Object.entries(headers)) {
    const field = `${parent}.${name}`;
    yield* checkHeaderName(field, name);
    if (taken.has(name.toLowerCase())) yield { field, message: 'is already set, by auth or another header' };
    if (NOT_PRINTABLE_ASCII.test(value)) yield { field, message: NOT_A_HEADER_VALUE };
    taken.add(name.toLowerCase());
  }
}

function* checkHeaderName(field: string, name: string): Iterable<Problem> {
  if (!HEADER_NAME.test(name)) yield { field, message: 'is not a valid header name' };
  if (OUR_HEADERS.includes(name.toLowerCase()))
    yield { field, message: 'is a header that Countersign controls' };
}

function* checkAuth({ auth, query }: HttpSettings): Iterable<Problem> {
  if (auth.type === 'basic' && auth.username.includes(':')) {
    yield { field: 'http.auth.username', message: 'must not contain a colon' };
  }
  if (auth.type === 'api_key') yield* checkHeaderName('http.auth.header', auth.header);
  const inQuery = auth.type === 'query';
  for (const [name, value] of Object.entries(inQuery ? auth.values : auth)) {
    const field = `http.auth.${inQuery ? 'values.' : ''}${name}`;
    if (inQuery && Object.hasOwn(query, name)) yield { field, message: 'is already set, by http.query' };
    if (!inQuery && auth.type !== 'basic' && NOT_PRINTABLE_ASCII.test(value))
      yield { field, message: NOT_A_HEADER_VALUE };
    if (/\{\{.*\}\}/.test(value)) yield { field, message: 'is not a template: use a header for that' };
  }
}

function* checkBody({ method, body, content_type }: HttpSettings): Iterable<Problem> {
  if (method === 'GET' && body !== undefined)
    yield { field: 'http.body', message: 'cannot be sent with GET' };
  // With tags, the shape depends on the arguments and is checked at each call.
  if (typeof body !== 'string' || content_type !== 'json' || body.includes('{%')) return;
  try {
    toJsonText(new Template(body).render({}));
  } catch (error) {
    if (error instanceof UnrenderableError) yield { field: 'http.body', message: 'does not give valid JSON' };
  }
}

function* checkTemplates(definition: HttpToolDefinition): Iterable<Problem> {
  const parameters = new Set(Object.keys(propertiesOf(definition)));
  for (const [field, source] of requestTemplates(definition.http)) {
    yield* checkTemplate(field, source, (name) => parameters.has(name));
    if (effectOf(definition) === 'write' && CURRENT_TIME.test(source)) {
      yield { field, message: 'cannot use the current time: a write is sent exactly as it was approved' };
    }
  }
  // Any name may be a field of the response.
  yield* checkTemplate('http.response_template', definition.http.response_template ?? '', () => true);
}

function* checkTemplate(
  field: string,
  source: string,
  isKnown: (name: string) => boolean,
): Iterable<Problem> {
  let template: Template;
  try {
    template = new Template(source);
  } catch (error) {
    yield { field, message: `is not a valid template${describeSyntaxError(field, error)}` };
    return;
  }
  for (const path of template.variables) {
    const [name = ''] = path;
    if (name === 'context' ? isContextVariable(path) : isKnown(name)) continue;
    const hint = name === 'context' ? `use one of ${CONTEXT_VARIABLES.join(', ')}` : 'add it as a parameter';
    yield { field, message: `uses the unknown variable "${path.join('.')}": ${hint}` };
  }
}

/** Liquid quotes the text that it stumbled on, so a request's templates get only its position or a bare name. */
function describeSyntaxError(field: string, error: unknown): string {
  if (!(error instanceof LiquidError)) return '';
  if (field === 'http.response_template') return `: ${error.message}`;
  const unknownName = /^(undefined filter: \w+|tag "\w+" not found)/.exec(error.message)?.[0];
  return unknownName ? `: ${unknownName}` : ` at character ${error.token.begin + 1}`;
}

function* checkNothingIsHidden(http: HttpSettings): Iterable<Problem> {
  for (const [field, secret] of secretsByField(http)) {
    if (secret === HIDDEN)
      yield { field, message: 'has no stored value for this host: send the secret itself' };
  }
}
