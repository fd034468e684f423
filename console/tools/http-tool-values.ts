import type { Answer, Body } from '../api/client.js';
import { given, parseJson } from '../ui/form.js';
import { asText } from '../ui/format.js';
import { fromPairs, toPairs, type Pair } from '../ui/list-field.js';

export type HttpTool = Extract<Answer<'/v1/tools/{slug}'>, { type: 'http' }>;
type Http = HttpTool['http'];
type Parameter = NonNullable<HttpTool['parameters']>[number];

/** The builder's fields. What it has no field for, such as a parameter's `enum`, is carried along. */
export interface HttpToolValues {
  slug: string;
  title: string;
  description: string;
  effect: HttpTool['effect'] | '';
  parameters: Parameter[];
  input_schema: string;
  bodyKind: 'automatic' | 'pairs' | 'json' | 'template';
  bodyPairs: Pair[];
  http: Omit<Http, 'query' | 'headers' | 'auth' | 'body'> & {
    query: Pair[];
    headers: Pair[];
    auth: { type: Http['auth']['type']; values: Pair[] } & Record<
      'token' | 'username' | 'password' | 'header' | 'value',
      string
    >;
    body: string;
  };
}

export const BLANK_PARAMETER: Parameter = {
  name: '',
  type: 'string',
  description: '',
  required: true,
  sensitive: false,
};

const BLANK_HTTP: Http = {
  method: 'GET',
  url: '',
  query: {},
  headers: {},
  auth: { type: 'none' },
  content_type: 'json',
  max_response_characters: 8000,
  timeout_seconds: 10,
  idempotent: false,
};

function kindOf(body: Http['body']): HttpToolValues['bodyKind'] {
  if (body === undefined) return 'automatic';
  if (typeof body === 'string') return 'template';
  return Object.values(body).every((value) => typeof value === 'string') ? 'pairs' : 'json';
}

export function toValues(tool?: HttpTool): HttpToolValues {
  const { body, ...http } = tool?.http ?? BLANK_HTTP;
  const bodyKind = kindOf(body);
  return {
    slug: tool?.slug ?? '',
    title: tool?.title ?? tool?.slug ?? '',
    description: tool?.description ?? '',
    effect: tool?.effect ?? '',
    parameters: tool?.parameters?.map((parameter) => ({ description: '', ...parameter })) ?? [],
    input_schema: asText(tool?.input_schema ?? ''),
    bodyKind,
    bodyPairs: bodyKind === 'pairs' ? toPairs(body as object) : [],
    http: {
      response_template: '',
      ...http,
      query: toPairs(http.query),
      headers: toPairs(http.headers),
      auth: {
        token: '',
        username: '',
        password: '',
        header: 'X-API-Key',
        value: '',
        ...http.auth,
        values: toPairs(http.auth.type === 'query' ? http.auth.values : {}),
      },
      body: asText(body ?? ''),
    },
  };
}

export function toDefinition(values: HttpToolValues, policy?: HttpTool['policy']): Body<'/v1/tools/{slug}'> {
  const { title, description, effect, parameters, input_schema, http } = values;
  const { type, token, username, password, header, value } = http.auth;
  const auths = {
    none: { type: 'none' },
    bearer: { type: 'bearer', token },
    basic: { type: 'basic', username, password },
    api_key: { type: 'api_key', header, value },
    query: { type: 'query', values: fromPairs(http.auth.values) },
  } as const;
  const bodies = {
    automatic: () => undefined,
    pairs: () => fromPairs(values.bodyPairs),
    json: () => parseJson(http.body, 'http.body') as Record<string, unknown>,
    template: () => http.body,
  };
  const inputs = input_schema
    ? { input_schema: parseJson(input_schema, 'input_schema') as Record<string, unknown> }
    : { parameters: parameters.map((each) => ({ ...each, description: given(each.description) })) };
  return {
    type: 'http',
    title,
    description,
    effect: given(effect),
    ...inputs,
    policy,
    http: {
      ...http,
      query: fromPairs(http.query),
      headers: fromPairs(http.headers),
      auth: auths[type],
      body: bodies[values.bodyKind](),
      response_template: given(http.response_template),
    },
  };
}
