import type { ToolOutcome } from '../executions/tool.js';
import { log } from '../platform/log.js';
import type { Credentials } from './kit/connector.js';
import { VendorApi, type Link } from './kit/vendor-api.js';
import { Declined, VendorError, type Fault } from './kit/vendor-error.js';

export type Failure = Exclude<ToolOutcome, { kind: 'succeeded' }>;
export type Called<Value> =
  { kind: 'succeeded'; value: Value; hideSecrets: (text: string) => string } | Failure;

/** A link that also wants to know whether its credentials work. */
export interface WatchedLink<Given extends Credentials = Credentials> extends Link<Given> {
  noteCredentials(working: boolean): Promise<void>;
}

const FAULTS: Record<Fault, { kind: Failure['kind']; text: string }> = {
  not_found: { kind: 'failed', text: 'has no such record for this customer.' },
  refused: { kind: 'failed', text: 'cannot do this.' },
  bad_credentials: {
    kind: 'failed',
    text: "does not accept the business's credentials. The team has been alerted.",
  },
  throttled: { kind: 'not_sent', text: 'is too busy for now.' },
  unreachable: { kind: 'not_sent', text: 'could not be reached.' },
  unclear: { kind: 'in_doubt', text: 'gave no clear answer.' },
};

/** Runs `work` against a vendor, and turns every way in which it can fail into an outcome. It never throws for one. */
export async function callVendor<Given extends Credentials, Value>(
  link: WatchedLink<Given>,
  effect: 'read' | 'write',
  work: (api: VendorApi<Given>) => Promise<Value>,
): Promise<Called<Value>> {
  const api = new VendorApi(link);
  const result = await work(api).then(
    (value) => ({ value }),
    (error: unknown) => ({ error: asVendorError(error, link.connector.slug) }),
  );
  if ('value' in result) {
    if (api.wasLetIn) await link.noteCredentials(true);
    return { kind: 'succeeded', value: result.value, hideSecrets: (text) => api.hideSecrets(text) };
  }

  const { fault, detail, retryAfterMs } = result.error;
  if (fault === 'bad_credentials') await link.noteCredentials(false);
  // After an accepted request, only the connector's own reading of the answer can say that nothing changed.
  const isInDoubt = effect === 'write' && api.mayHaveChanged && !(result.error instanceof Declined);
  const { kind, text } = FAULTS[isInDoubt ? 'unclear' : fault];
  // A vendor's own words for a missing record would tell it from someone else's.
  const shown = fault === 'not_found' || fault === 'bad_credentials' ? '' : api.hideSecrets(detail);
  return {
    kind,
    code: fault,
    text: `${link.connector.name} ${text} ${shown}`.trim(),
    ...(kind === 'not_sent' && { retryAfterMs }),
  };
}

/** An answer of another shape than the vendor documents usually shows up as a TypeError. */
function asVendorError(error: unknown, integration: string): VendorError {
  if (error instanceof VendorError) return error;
  log.warn({ error, integration }, "could not make sense of a vendor's answer");
  return new VendorError('unclear');
}
