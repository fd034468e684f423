import { describe, expect, test } from '@jest/globals';
import { z } from 'zod';
import {
  checkHttpTool,
  hideSecrets,
  httpToolSchema,
  keepSecrets,
} from '../../src/tools/http/http-tool.schema.js';
import { outboundClient } from '../support/outbound-client.js';

const outbound = outboundClient('');
const define = (http, more = {}) =>
  httpToolSchema.parse({
    type: 'http',
    description: 'd',
    parameters: [{ name: 'id' }],
    http: { method: 'POST', url: 'https://shop.example/', ...http },
    ...more,
  });
const check = (definition) => checkHttpTool(definition, outbound);

describe('saving', () => {
  test('a sound definition passes, and parses to itself', () => {
    const definition = define({
      url: 'https://shop.example/{{ id }}?plan={{ context.metadata.plan }}',
      body: '{% assign ids = id | split: "," %}[{% for one in ids %}{{ one }}{% unless forloop.last %},{% endunless %}{% endfor %}]',
      response_template: '{{ anything }}',
    });
    expect(check(definition)).toEqual([]);
    expect(httpToolSchema.parse(definition)).toEqual(definition);
  });

  test('the schema can be shown as JSON Schema', () => {
    expect(z.toJSONSchema(httpToolSchema, { io: 'input' }).required).toEqual(['type', 'description', 'http']);
  });

  test('a misspelt field and a body nested too deeply are refused', () => {
    expect(() => define({ header: {} })).toThrow(/header/);
    expect(() => define({ body: { a: JSON.parse('['.repeat(5000) + ']'.repeat(5000)) } })).toThrow(/nested/);
  });

  test.each([
    [{ url: 'https://{{ id }}.example/' }, 'http.url', /host/],
    [{ url: 'https://shop.example{{ id }}' }, 'http.url', /host/],
    [{ url: 'https://10.0.0.1/' }, 'http.url', /public/],
    [{ url: 'https://shop.example/#a' }, 'http.url', /fragment/],
    [{ query: { a: '{{ order }}' } }, 'http.query.a', /"order"/],
    [{ body: { a: ['{{ context.customer }}'] } }, 'http.body.a.0', /"context.customer"/],
    [{ body: { a: '{{ id | raw }}' } }, 'http.body.a', /filter: raw/],
    [{ body: { a: '{{ "now" | date: "%s" }}' } }, 'http.body.a', /current time/],
    [{ body: '{% include "package.json" %}' }, 'http.body', /"include" not found/],
    [{ body: '{% echo id %}' }, 'http.body', /"echo" not found/],
    [{ body: '{"a": {{ id }}' }, 'http.body', /JSON/],
    [{ method: 'GET', body: {} }, 'http.body', /GET/],
    [{ headers: { a: 'x{{secret' } }, 'http.headers.a', /template at character 2$/],
    [{ headers: { 'a b': 'c' } }, 'http.headers.a b', /header name/],
    [{ headers: { Host: 'c' } }, 'http.headers.Host', /controls/],
    [{ headers: { a: 'b\n' } }, 'http.headers.a', /one line/],
    [
      { headers: { Authorization: 'a' }, auth: { type: 'bearer', token: 'b' } },
      'http.headers.Authorization',
      /already/,
    ],
    [{ auth: { type: 'bearer', token: 'b\n' } }, 'http.auth.token', /one line/],
    [{ response_template: '{% if a %}' }, 'http.response_template', /not closed/],
  ])('%j is refused at %s', (http, field, message) => {
    expect(check(define(http))).toEqual([{ field, message: expect.stringMatching(message) }]);
  });

  test.each([
    [{ parameters: [{ name: 'a' }, { name: 'a' }] }, 'parameters.1.name'],
    [{ input_schema: { type: 'object' } }, 'input_schema'],
    [{ parameters: undefined, input_schema: { type: 'array' } }, 'input_schema.type'],
  ])('%j is refused at %s', (more, field) => {
    expect(check(define({}, more)).map((problem) => problem.field)).toEqual([field]);
  });
});

describe.each([
  {
    auth: { type: 'bearer', token: 'zq' },
    body: { grant: { client_secret: 'zq' }, project: { key: 'SUP' } },
  },
  { auth: { type: 'basic', username: 'zq', password: 'X' }, body: '{"api_key": "zq\\"zq", "id": {{ id }}}' },
  { auth: { type: 'api_key', value: 'zq' }, content_type: 'form', body: 'password=zq&id={{ id }}' },
])('reading back with $auth.type auth', (http) => {
  const stored = define({
    url: 'https://shop.example/a?token=zq1&token=zq2&page=1{% if id %}&sig=zq34567{% endif %}',
    query: { api_key: 'zq', k: 'zq0123456789abcdefghij', sort_key: 'date', page_token: '{{ id }}' },
    headers: { 'X-Shop': 'zq' },
    ...http,
  });
  const shown = hideSecrets(stored);

  test('hides secrets and nothing else', () => {
    expect(JSON.stringify(shown)).not.toContain('zq');
    expect(shown.http.url).toContain('?token=[hidden]&token=[hidden]&page=1{% if id %}');
    expect(shown.http.query).toEqual({
      api_key: '[hidden]',
      k: '[hidden]',
      sort_key: 'date',
      page_token: '{{ id }}',
    });
  });

  test('what was read can be saved again, with a new secret among the old', () => {
    const headers = { 'X-Shop': 'new' };
    expect(keepSecrets(httpToolSchema.parse(shown), stored)).toEqual(stored);
    expect(keepSecrets({ ...shown, http: { ...shown.http, headers } }, stored).http).toEqual({
      ...stored.http,
      headers,
    });
  });

  test.each(['other.example', 'shop.example:8443'])('no secret follows the tool to %s', (host) => {
    const moved = keepSecrets(define({ ...shown.http, url: `https://${host}/a` }), stored);
    expect(JSON.stringify(moved)).not.toContain('zq');
    expect(check(moved)).toContainEqual({
      field: 'http.query.api_key',
      message: expect.stringMatching(/no stored value/),
    });
  });
});
