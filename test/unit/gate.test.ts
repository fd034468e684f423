import { describe, expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { IDENTIFIERS } from '../../src/customers/customer.js';
import {
  amountsOf,
  approvalNeed,
  refuseCall,
  refuseOffer,
  refuseUncountable,
} from '../../src/executions/gate.js';
import { effectivePolicy, policySchema } from '../../src/executions/policy.js';
import type { ToolDescription } from '../../src/executions/tool.js';

const CHANNELS = ['api', 'webhook', 'shop-chat'];
const REASONS = ['damaged', 'late', 1, true];

const tools = fc
  .record({
    effect: fc.constantFrom('read', 'write'),
    identity: fc.subarray([...IDENTIFIERS, 'id' as const]),
  })
  .map((fields): ToolDescription => ({
    name: 'refund',
    title: 'Refund',
    description: 'Refunds an order',
    // `amount` is left untyped, so that the bounds cannot lean on the schema.
    inputSchema: { type: 'object', properties: { amount: {}, reason: {} }, additionalProperties: false },
    ...fields,
  }));

const conditions = fc.oneof(
  fc.record({ argument: fc.constant('amount'), at_most: fc.nat(100) }),
  fc.record({ argument: fc.constant('reason'), one_of: fc.subarray(REASONS, { minLength: 1 }) }),
);
const limits = fc.record(
  {
    max: fc.nat(100),
    scope: fc.constantFrom('project', 'customer', 'conversation'),
    sum: fc.constant('amount'),
  },
  { requiredKeys: ['max'] },
);
const statedPolicies = fc
  .record(
    {
      enabled: fc.boolean(),
      require_approval: fc.boolean(),
      auto_approve_when: fc.array(conditions, { maxLength: 2 }),
      rate_limits: fc.array(limits, { maxLength: 2 }),
      channels: fc.subarray(CHANNELS),
      require_verified_customer: fc.boolean(),
    },
    { requiredKeys: [] },
  )
  .map((policy) => policySchema.parse(policy));

const amounts = fc.oneof(
  fc.integer({ min: -20, max: 120 }),
  fc.double(),
  fc.nat(100).map(String),
  fc.jsonValue({ maxDepth: 1 }),
);
const calls = fc.record({
  arguments: fc.record(
    { amount: amounts, reason: fc.constantFrom(...REASONS, '1', 'true', 'Late', null) },
    { requiredKeys: [] },
  ),
  customer: fc.record({ verified: fc.subarray([...IDENTIFIERS]) }),
  prepared: fc.option(
    fc.record({ summary: fc.constant('Refund'), amount: fc.integer({ min: -20, max: 120 }) }),
    { nil: undefined, freq: 2 },
  ),
});

const cases = fc
  .record({ tool: tools, stated: statedPolicies, preset: fc.constantFrom('default', 'strict'), call: calls })
  .map(({ tool, stated, preset, call }) => {
    const policy = effectivePolicy(stated, tool, { policy_preset: preset });
    return { tool, stated, preset, call, policy, ruled: { tool, policy } };
  });
type Case = typeof cases extends fc.Arbitrary<infer Value> ? Value : never;

/** Checks the cases that `applies` picks out. fast-check fails a property that too few cases reach. */
async function whenever(applies: (given: Case) => boolean, check: (given: Case) => void) {
  const property = fc.property(cases, (given) => {
    fc.pre(applies(given));
    check(given);
  });
  await fc.assert(property, { seed: 1, numRuns: 100, maxSkipsPerRun: 500 });
}

const amountOf = ({ call }: Case) => call.prepared?.amount ?? call.arguments.amount;
const isAmount = (value: unknown) => typeof value === 'number' && value >= 0 && value < Infinity;

describe('approval', () => {
  test('a write runs unasked only where a manager has said so', async () => {
    await whenever(
      ({ tool, ruled, call }) => tool.effect === 'write' && approvalNeed(ruled, call) === 'none',
      ({ stated, preset }) => expect([stated.require_approval, preset]).toEqual([false, 'default']),
    );
  });

  test('it is automatic only when there are conditions and every one holds exactly', async () => {
    await whenever(
      ({ ruled, call }) => approvalNeed(ruled, call) === 'automatic',
      (given) => {
        const { stated, call } = given;
        expect(stated.auto_approve_when).not.toHaveLength(0);
        for (const { at_most, one_of } of stated.auto_approve_when!) {
          if (one_of) expect(one_of).toContain(call.arguments.reason);
          if (at_most === undefined) continue;
          expect(isAmount(amountOf(given))).toBe(true);
          expect(amountOf(given)).toBeLessThanOrEqual(at_most);
          expect(call.customer.verified).not.toHaveLength(0);
        }
      },
    );
  });

  test('a call that passes by itself also passes for less', async () => {
    await whenever(
      (given) => approvalNeed(given.ruled, given.call) === 'automatic' && isAmount(amountOf(given)),
      (given) => {
        const prepared = { summary: 'Refund', amount: Number(amountOf(given)) / 2 };
        expect(approvalNeed(given.ruled, { ...given.call, prepared })).toBe('automatic');
      },
    );
  });

  test('under the strict preset every write needs a person, whatever its own policy says', async () => {
    await whenever(
      ({ tool, preset }) => tool.effect === 'write' && preset === 'strict',
      ({ ruled, call }) => expect(approvalNeed(ruled, call)).toBe('person'),
    );
  });
});

describe('limits', () => {
  test("a tool keeps the limits that it states, and the strict preset adds the project's", async () => {
    await whenever(
      () => true,
      ({ tool, stated, preset, policy }) => {
        const usual = { max: tool.effect === 'write' ? 10 : 60, per: 'minute' };
        expect(policy.rate_limits).toEqual([
          ...(stated.rate_limits ?? [{ ...usual, scope: 'conversation' }]),
          ...(preset === 'strict' ? [{ ...usual, scope: 'project' }] : []),
        ]);
      },
    );
  });

  test('under a limit on a sum, a call passes only with an amount that can be added, the prepared one first', async () => {
    await whenever(
      ({ policy }) => policy.rate_limits.some(({ sum }) => sum),
      (given) => {
        const { ruled, tool, call } = given;
        const counted = isAmount(amountOf(given)) ? amountOf(given) : undefined;
        expect(amountsOf(tool, call).get('amount')).toBe(counted);
        expect(refuseUncountable(ruled, call)?.code).toBe(
          counted === undefined ? 'amount_required' : undefined,
        );
      },
    );
  });

  test('nothing is counted by a customer who is not verified', async () => {
    await whenever(
      ({ policy, call }) =>
        policy.rate_limits.some(({ scope }) => scope === 'customer') && call.customer.verified.length === 0,
      ({ ruled, call }) => expect(refuseCall(ruled, call)?.code).toBe('customer_not_verified'),
    );
  });
});

describe('refusals', () => {
  test('a tool is on offer exactly when it is enabled, attached and allowed on the channel', async () => {
    const property = fc.property(
      cases,
      fc.boolean(),
      fc.subarray(CHANNELS),
      ({ ruled, stated }, isAttached, channel) => {
        const attached = new Set([isAttached ? 'refund' : 'lookup']);
        const isAllowed = !stated.channels?.length || channel.some((name) => stated.channels!.includes(name));
        expect(refuseOffer(ruled, { attached, channel }) === undefined).toBe(
          stated.enabled && isAttached && isAllowed,
        );
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test('by default a tool acts only on parts of an identity that are verified', async () => {
    await whenever(
      ({ tool, stated, ruled, call }) =>
        tool.identity!.length > 0 &&
        stated.require_verified_customer === undefined &&
        !refuseCall(ruled, call),
      ({ tool, call }) => {
        expect(call.customer.verified).not.toHaveLength(0);
        expect([...call.customer.verified, 'id']).toEqual(expect.arrayContaining(tool.identity!));
      },
    );
  });

  test('an argument that the tool does not declare is refused under any policy', async () => {
    await whenever(
      () => true,
      ({ ruled, call }) => {
        const padded = { ...call, arguments: { ...call.arguments, email: 'someone@example.com' } };
        expect(refuseCall(ruled, padded)?.code).toBe('invalid_arguments');
      },
    );
  });
});
