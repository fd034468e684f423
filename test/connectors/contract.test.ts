import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from '@jest/globals';
import type { Prepared, ToolCall } from '../../src/executions/tool.js';
import { integrationTool } from '../../src/integrations/integration-tool.js';
import { credentialFields } from '../../src/integrations/kit/connector.js';
import { callVendor } from '../../src/integrations/vendor-call.js';
import { CONNECTORS } from '../../src/integrations/vendors/index.js';
import type { Tokens } from '../../src/oauth/grants.js';
import { log } from '../../src/platform/log.js';
import { OutboundClient } from '../../src/platform/outbound/outbound-client.js';
import type { Settings } from '../../src/platform/settings.js';
import type { Json } from '../support/api.js';
import { MockEndpoint } from '../support/mock-endpoint.js';
import { describeWithShared, sharedPath } from '../support/shared-data.js';
import { CUSTOMER, PRIVATE, STAFF_ONLY, STRANGER, type Fixture, type World } from './fixture.js';
import { OpenApiSpec } from './openapi.js';
import { loadFixtures, VendorMock } from './vendor-mock.js';

log.level = 'silent';

const EXECUTION_ID = '01900000-0000-7000-8000-000000000001';
const fixtures = await loadFixtures();
const endpoint = await MockEndpoint.start();
const outbound = new OutboundClient({ env: { COUNTERSIGN_ALLOW_HOSTS: ['127.0.0.1'] } } as Settings);
afterAll(() => Promise.all([endpoint.close(), outbound.onApplicationShutdown()]));

/** A connection to a mock of the vendor. */
function connect(fixture: Fixture, world?: Partial<World>) {
  const vendor = new VendorMock(fixture, world);
  endpoint.respond(vendor.answer);
  const connector = CONNECTORS.get(fixture.slug)!;
  let tokens: Tokens | undefined;
  const link = {
    connector,
    credentials: connector.credentials.parse(fixture.credentials),
    baseUrl: endpoint.url,
    outbound,
    credentialsWork: undefined as boolean | undefined,
    noteCredentials: async (working: boolean) => void (link.credentialsWork = working),
    async accessToken(renew: (stored?: Tokens) => Promise<Tokens>, refused?: string) {
      if (!tokens || tokens.accessToken === refused) tokens = await renew(tokens);
      return tokens.accessToken;
    },
  };

  /** Prepares, then runs, as the gate would. */
  async function perform(
    name: string,
    { verified = true, beforeRun = () => {}, changes = {} } = {},
  ): Promise<Json> {
    const tool = integrationTool(
      name,
      link,
      connector.operations.find((operation) => operation.name === name)!,
    );
    const customer = { id: 'id', ...CUSTOMER, verified: verified ? Object.keys(CUSTOMER) : [] };
    const call = {
      executionId: EXECUTION_ID,
      arguments: { ...fixture.cases[name].input, ...changes },
      context: { customer },
    } as ToolCall;
    expect(tool.argumentFault!(call.arguments)).toBeUndefined();
    const prepared = await tool.prepare?.(call);
    expect(vendor.writes).toEqual([]);
    if (prepared && 'code' in prepared) return { kind: 'refused', ...prepared };
    // A plan that differed from one look to the next would make every approval stale.
    expect(await tool.prepare?.(call)).toEqual(prepared);
    beforeRun();
    const stored: Prepared | undefined = prepared && JSON.parse(JSON.stringify(prepared));
    return { ...(await tool.run({ ...call, prepared: stored })), prepared };
  }
  return { vendor, link, perform };
}

test('every connector has a fixture, and every operation a case', () => {
  const declared = [...CONNECTORS.values()].flatMap(({ slug, operations }) =>
    operations.map(({ name }) => `${slug} ${name}`),
  );
  expect(
    fixtures.flatMap(({ slug, cases }) => Object.keys(cases).map((name) => `${slug} ${name}`)).sort(),
  ).toEqual(declared.sort());
});

test('only a request that needed the credentials counts as proof that they work', async () => {
  const { link, perform } = connect(fixtures.find(({ slug }) => slug === 'nosto')!);
  expect(await perform('search_products')).toMatchObject({ kind: 'succeeded' });
  expect(link.credentialsWork).toBeUndefined();
  await perform('list_best_sellers');
  expect(link.credentialsWork).toBe(true);
});

test("rebuy takes an external id for Shopify's only when the connection says so", async () => {
  const rebuy = fixtures.find(({ slug }) => slug === 'rebuy')!;
  const { vendor, perform } = connect({ ...rebuy, credentials: { api_key: 'key', currency: 'EUR' } });
  expect(await perform('list_purchased')).toMatchObject({ kind: 'failed', code: 'refused' });
  expect(vendor.exchanges).toEqual([]);
});

describe.each(fixtures)('$slug', (fixture) => {
  const connector = CONNECTORS.get(fixture.slug)!;
  const secrets = credentialFields(connector).flatMap(
    ({ name, secret }) => (secret && fixture.credentials[name]) || [],
  );

  test('the credential check tells good credentials from bad', async () => {
    const { vendor, link } = connect(fixture);
    const check = () => callVendor(link, 'read', (api) => connector.check(api));
    expect(await check()).toMatchObject({ kind: 'succeeded' });
    expect(vendor.strays).toEqual([]);
    vendor.override = () => fixture.unauthorized;
    expect(await check()).toMatchObject({ code: 'bad_credentials' });
  });

  describe.each(connector.operations)('$name', (operation) => {
    const { name, boundTo } = operation;
    const expected = fixture.cases[name];

    test.each(expected.paged ? ['first', 'second'] : ['first'])(
      'succeeds with the record on the %s page',
      async (page) => {
        const { vendor, perform } = connect(fixture, { paged: page === 'second' });
        const outcome = await perform(name);
        expect(vendor.strays).toEqual([]);
        expect(outcome).toMatchObject({ kind: 'succeeded', response: expected.result });
        expect(JSON.stringify(outcome)).not.toContain(STAFF_ONLY);
        if (operation.effect === 'read') return expect(vendor.writes).toEqual([]);

        expect(outcome.prepared).toMatchObject(expected.prepared!);
        expect(vendor.writes).toMatchObject([expected.sends!]);
        const sent = JSON.stringify(vendor.writes[0]).replaceAll('-', '');
        if (operation.keyLifetimeSeconds) expect(sent).toContain(EXECUTION_ID.replaceAll('-', ''));
      },
    );

    test("gives the same answer for a missing record as for someone else's, and changes nothing", async () => {
      const outcomes = [];
      for (const world of boundTo.length > 0
        ? [{ exists: false }, { owner: STRANGER }]
        : [{ exists: false }]) {
        const { vendor, perform } = connect(fixture, world);
        outcomes.push(await perform(name));
        expect(vendor.strays).toEqual([]);
        expect(JSON.stringify(outcomes)).not.toMatch(new RegExp(`${PRIVATE}|${STRANGER.email}`));
        // Only what makes a new record for the customer may go ahead without finding one.
        if (expected.whenMissing === undefined) expect(vendor.writes).toEqual([]);
        else expect(JSON.stringify(vendor.writes)).not.toContain(STRANGER.email);
      }
      expect(outcomes[0]).toMatchObject(
        expected.whenMissing === undefined
          ? { code: 'not_found' }
          : { kind: 'succeeded', response: expected.whenMissing },
      );
      expect(outcomes.at(-1)).toEqual(outcomes[0]);
    });

    for (const [title, override, outcome] of expected.traps ?? []) {
      test(title, async () => {
        const { vendor, perform } = connect(fixture);
        vendor.override = override;
        expect(await perform(name)).toMatchObject({ ...outcome });
        expect(vendor.strays).toEqual([]);
      });
    }

    for (const [title, changes] of expected.refusals ?? []) {
      test(`refuses ${title}`, async () => {
        const { vendor, perform } = connect(fixture);
        expect(await perform(name, { changes })).toMatchObject({ kind: 'refused', retryAfterMs: undefined });
        expect(vendor.strays).toEqual([]);
      });
    }

    if (boundTo.length > 0) {
      test('asks the vendor nothing for an unverified customer', async () => {
        const { vendor, perform } = connect(fixture);
        expect(await perform(name, { verified: false })).toMatchObject({ code: 'customer_not_verified' });
        expect(vendor.exchanges).toEqual([]);
      });
    }

    async function whenVendorAnswers(reply: (echo: string) => Fixture['throttled'], onlyToWrite = false) {
      const { vendor, link, perform } = connect(fixture);
      const beforeRun = () => {
        vendor.override = (request) =>
          !onlyToWrite || vendor.isWrite(request) ? reply(JSON.stringify(request)) : undefined;
      };
      return { outcome: await perform(name, { beforeRun }), vendor, link };
    }

    test('reports bad credentials', async () => {
      const { outcome, link } = await whenVendorAnswers(() => fixture.unauthorized);
      expect(outcome).toMatchObject({ kind: 'failed', code: 'bad_credentials' });
      expect(link.credentialsWork).toBe(false);
    });

    test('takes throttling as not sent', async () => {
      expect((await whenVendorAnswers(() => fixture.throttled)).outcome).toMatchObject({ kind: 'not_sent' });
    });

    test('shows no secret that the vendor echoes', async () => {
      const { outcome } = await whenVendorAnswers((echo) => ({
        status: 422,
        text: `${secrets.join(' ')} ${echo}`,
      }));
      expect(outcome.kind).toBe('failed');
      for (const secret of secrets) expect(JSON.stringify(outcome)).not.toContain(secret);
    });

    if (operation.effect === 'write') {
      test.each([['a lost answer', 'drop', 'in_doubt'] as const, ...(expected.mishaps ?? [])])(
        'sends once, and reads %s rightly',
        async (_, reply, kind) => {
          const { outcome, vendor } = await whenVendorAnswers(() => reply, true);
          expect(outcome.kind).toBe(kind);
          expect(vendor.writes).toHaveLength(1);
        },
      );
    }
  });

  const { spec } = fixture;
  if (spec) {
    describeWithShared(`vendors/${spec.file}`, `the spec of ${connector.name}`, () => {
      test("agrees with every request and with the mock's answers", async () => {
        const text = readFileSync(sharedPath(`vendors/${spec.file}`), 'utf8');
        const openApi = spec.complaints ? undefined : new OpenApiSpec(text);
        const complaints = new Set<string>();
        for (const [name, { paged = false }] of Object.entries(fixture.cases)) {
          const { vendor, link, perform } = connect(fixture, { paged });
          await callVendor(link, 'read', (api) => connector.check(api));
          await perform(name);
          for (const { request, reply } of vendor.exchanges) {
            const found =
              openApi?.complaints(request, reply, spec.prefix) ??
              (await spec.complaints!(text, request, reply));
            for (const complaint of found) complaints.add(complaint);
          }
        }
        const gaps = spec.gaps?.map(([pattern]) => pattern) ?? [];
        expect([...complaints].filter((complaint) => !gaps.some((gap) => gap.test(complaint)))).toEqual([]);
        expect(gaps.filter((gap) => ![...complaints].some((complaint) => gap.test(complaint)))).toEqual([]);
      });
    });
  }
});
