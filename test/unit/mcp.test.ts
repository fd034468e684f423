import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { argumentFault } from '../../src/executions/arguments.js';
import { suggestedSlug } from '../../src/mcp/catalog.js';
import { guardedFetch } from '../../src/mcp/guarded-fetch.js';
import { readListing } from '../../src/mcp/listing.js';
import { repairSchema, type Repaired } from '../../src/mcp/repair-schema.js';
import { outboundClient } from '../support/outbound-client.js';

const list = (tools: unknown[]) =>
  readListing(
    () => Promise.resolve({ tools }),
    (text) => text.replaceAll('s3cret', '[hidden]'),
  );

test('slugs are valid and distinct, even for a name made to look like the slug of another', () => {
  const name = fc.oneof(
    fc.string({ unit: 'binary', minLength: 1, maxLength: 100 }),
    fc.stringMatching(/^[aA._]{1,3}$/),
  );
  fc.assert(
    fc.property(fc.array(name), (given) => {
      const names = new Set([
        ...given,
        ...given.map((each) => suggestedSlug('shop', each).slice('shop_'.length)),
      ]);
      const slugs = [...names].map((each) => suggestedSlug('shop', each));
      for (const slug of slugs) expect(slug).toMatch(/^[a-z0-9_-]{1,64}$/);
      expect(new Set(slugs).size).toBe(names.size);
    }),
    { seed: 1 },
  );
});

test('a schema is repaired at every depth, and values that look like schemas are left alone', () => {
  const properties = {
    lines: { type: 'array', items: { type: 'object', properties: { tags: { type: ['array', 'null'] } } } },
    extra: { type: 'object', default: { type: 'array' } },
    code: { type: 'string', pattern: '(?P<code>a)', required: true },
    pair: { type: 'array', items: [{ type: 'number' }] },
  };
  expect((repairSchema({ properties }) as Repaired).offered).toEqual({
    type: 'object',
    properties: {
      lines: {
        type: 'array',
        items: { type: 'object', properties: { tags: { type: ['array', 'null'], items: {} } } },
      },
      extra: { type: 'object', properties: {}, default: { type: 'array' } },
      code: { type: 'string' },
      pair: { type: 'array', prefixItems: [{ type: 'number' }], items: {} },
    },
  });
});

test('alternatives at the top are offered as one object, and still checked', () => {
  const byId = { properties: { by: { const: 'id' }, id: { type: 'number' } }, required: ['id'] };
  const byEmail = { properties: { by: { const: 'email' } }, required: ['by'] };
  const { offered, checked } = repairSchema({
    oneOf: [{ $ref: '#/$defs/byId' }, byEmail],
    $defs: { byId },
  }) as Repaired;
  expect(offered).not.toHaveProperty('oneOf');
  expect(offered.properties).toEqual({
    by: { anyOf: [{ const: 'id' }, { const: 'email' }] },
    id: { type: 'number' },
  });
  expect(argumentFault(checked, { by: 'id', id: 1 })).toBeUndefined();
  expect(argumentFault(checked, { by: 'id' })).toContain("'id'");
});

test.each([null, 'text', { type: 'string' }, { properties: { a: { $ref: 'other.json' } } }])(
  'the schema %j is refused with a reason',
  (schema) => {
    expect(repairSchema(schema)).toEqual({ fault: expect.stringContaining('Its schema') });
  },
);

test('a listing is scrubbed, and one oversized schema costs only its own tool', async () => {
  const deep = JSON.parse('{"a":'.repeat(1000) + '1' + '}'.repeat(1000));
  const tools = await list([
    { name: 'deep', inputSchema: deep },
    { name: 'long', inputSchema: { description: 'x'.repeat(60_000) } },
    { name: 'good', description: 'Uses s3cret', inputSchema: { title: 's3cret' } },
  ]);
  expect(tools.map(({ spec }) => spec)).toMatchObject([
    { fault: expect.stringContaining('deep') },
    { fault: expect.stringContaining('characters') },
    { description: 'Uses [hidden]', input_schema: { title: '[hidden]' } },
  ]);
  await expect(list(Array(1001).fill({ name: 'a' }))).rejects.toThrow('list_too_long');
});

test('an event stream can be read while it is still open', async () => {
  const server = createServer((_request, response) =>
    response.writeHead(200, { 'content-type': 'text/event-stream' }).write('data: 1\n\n'),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const outbound = outboundClient();
  const response = await guardedFetch(
    outbound,
    600_000,
  )(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
  expect((await reader.read()).value).toBe('data: 1\n\n');
  server.close().closeAllConnections();
  expect((await reader.read()).done).toBe(true);
  await outbound.onApplicationShutdown();
});
