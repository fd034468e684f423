import type { Customer, Identifier } from '../customers/customer.js';
import type { Prepared, Refusal, RemoteTool, ToolCall, ToolOutcome } from '../executions/tool.js';
import { zodInput } from '../executions/zod-input.js';
import { canonicalJson } from '../platform/canonical-json.js';
import { cut, parseBody } from '../platform/outbound/answer-text.js';
import { isSecret } from './kit/connector.js';
import type { Operation, Owner } from './kit/operation.js';
import type { VendorApi } from './kit/vendor-api.js';
import { callVendor, type Failure, type WatchedLink } from './vendor-call.js';

const MAX_RESULT = 8000;
const PREPARE_AGAIN_MS = 30_000;

const UNVERIFIED = {
  kind: 'failed',
  code: 'customer_not_verified',
  text: 'This needs a verified customer.',
} as const;

/** Checked here as well as in the gate, because no policy may let a mere claim open a vendor's records. */
function ownerOf(customer: Customer, boundTo: Identifier[]): Owner<Identifier> | undefined {
  if (!boundTo.every((kind) => customer.verified.includes(kind))) return undefined;
  return Object.fromEntries(boundTo.map((kind) => [kind, customer[kind]])) as Owner<Identifier>;
}

/** Which account a link means, without its secrets. */
export function accountOf({
  connector,
  credentials,
  baseUrl,
}: Pick<WatchedLink, 'connector' | 'credentials' | 'baseUrl'>): string {
  return canonicalJson([
    connector.slug,
    baseUrl,
    Object.fromEntries(Object.entries(credentials).filter(([name]) => !isSecret(connector, name))),
  ]);
}

/** A failure to prepare, as the gate takes it. What may pass is worth waiting for. */
export function asRefusal(failure: Failure): Refusal {
  const { kind, code, text } = failure;
  const mayPass = kind !== 'failed' || code === 'bad_credentials';
  const askedMs = failure.kind === 'not_sent' ? failure.retryAfterMs : undefined;
  return { code, text, retryAfterMs: mayPass ? Math.max(askedMs ?? PREPARE_AGAIN_MS, 1000) : undefined };
}

export function integrationTool(name: string, link: WatchedLink, operation: Operation): RemoteTool {
  const { title, description, effect, input, boundTo } = operation;
  const account = accountOf(link);
  const tool = {
    name,
    title,
    description,
    effect,
    identity: boundTo,
    ...zodInput(input),
    destination: ({ context }: ToolCall) => [account, operation.name, ownerOf(context.customer, boundTo)],
  };

  async function finish(work: (api: VendorApi) => Promise<unknown>): Promise<ToolOutcome> {
    const called = await callVendor(link, effect, work);
    if (called.kind !== 'succeeded') return called;
    const text = called.hideSecrets(JSON.stringify(called.value ?? { done: true }));
    return { kind: 'succeeded', text: cut(text, MAX_RESULT), response: parseBody(text) };
  }

  if (operation.effect === 'read') {
    return {
      ...tool,
      async run(call) {
        const owner = ownerOf(call.context.customer, boundTo);
        return owner ? finish((api) => operation.run(api, input.parse(call.arguments), owner)) : UNVERIFIED;
      },
    };
  }
  return {
    ...tool,
    resendWindowSeconds: operation.keyLifetimeSeconds,
    async prepare(call): Promise<Prepared | Refusal> {
      const owner = ownerOf(call.context.customer, boundTo);
      const called = owner
        ? await callVendor(link, 'read', (api) => operation.prepare(api, input.parse(call.arguments), owner))
        : UNVERIFIED;
      if (called.kind !== 'succeeded') return asRefusal(called);
      const { summary, money, plan } = called.value;
      return { summary, ...money, plan };
    },
    async run({ prepared, executionId }) {
      if (!prepared)
        return {
          kind: 'failed',
          code: 'not_prepared',
          text: 'The owner of the record has not been checked.',
        };
      return finish((api) => operation.send(api, prepared.plan, executionId));
    },
  };
}
