import type { VendorAnswer } from './connector.js';
import type { VendorApi } from './vendor-api.js';
import { VendorError, type Fault } from './vendor-error.js';

interface GraphqlAnswer<Data> {
  data?: Data | null;
  errors?: { message: string; extensions?: { code?: string } }[];
}

/** Users' text goes in `variables`, never in `query`. The connector's `readError` must call `graphqlError`. */
export async function graphql<Data>(
  api: Pick<VendorApi, 'post'>,
  path: string,
  query: string,
  variables: object = {},
): Promise<Data> {
  const { data } = await api.post<GraphqlAnswer<Data>>(path, { json: { query, variables } });
  if (!data) throw new VendorError('unclear');
  return data;
}

/** An error inside a 200. `faults` names the codes that prove that nothing ran; any other leaves doubt. */
export function graphqlError(
  { status, body }: VendorAnswer,
  faults: Record<string, Fault>,
): VendorError | undefined {
  const { data, errors } = (body ?? {}) as GraphqlAnswer<Record<string, unknown>>;
  const first = status === 200 ? errors?.[0] : undefined;
  if (!first) return undefined;
  // A mutation can succeed although a field of its result may not be read.
  const hasRun = Object.values(data ?? {}).some((field) => field !== null);
  return new VendorError(
    (hasRun ? undefined : faults[first.extensions?.code ?? '']) ?? 'unclear',
    first.message,
  );
}
