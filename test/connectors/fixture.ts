import type { Json } from '../support/api.js';
import type { MockReply, MockRequest } from '../support/mock-endpoint.js';

export const CUSTOMER = { email: 'kim@example.com', phone: '+15555550101', external_id: 'customer-1' };
export const STRANGER = { email: 'lee@example.com', phone: '+15555550199', external_id: 'customer-2' };

/** Put this in a field of the customer's records that operations show, so that a leak can be seen. */
export const PRIVATE = 'Private-Detail';

/** Put this in whatever only staff may see, such as an internal note. No result may show it. */
export const STAFF_ONLY = 'Staff-Only';

/** What the vendor's account holds in one test. */
export interface World {
  /** Whose records they are. A mock returns them for any search, as a loose one would. */
  owner: typeof CUSTOMER;
  /** When false, look-ups get the vendor's "not found" and lists are empty. */
  exists: boolean;
  /** When true, the first page of each list is empty or irrelevant, and points to a second. */
  paged: boolean;
}

/** A request as a fixture sees it: `form` holds a form-encoded body. */
export type VendorRequest = MockRequest & { json: Json; form: Record<string, string> };

type Override = (request: VendorRequest) => MockReply | undefined;

/** Answers that replace the fixture's from the first request on, and what the outcome must then contain. */
export type Trap = [title: string, override: Override, outcome: object];

export function when(method: string, path: RegExp, reply: MockReply): Override {
  return (request) => (request.method === method && path.test(request.path) ? reply : undefined);
}

export interface OperationCase {
  input: object;
  /** What the model's result must contain. */
  result: Json;
  /** For a write: what the approver must see. */
  prepared?: object;
  /** For a write: the one request that changes anything must contain this. */
  sends?: object;
  /** It must give the same result when the record is on a second page. */
  paged?: true;
  /** For a list or search that comes back empty, not failed, when there is nothing of the customer's. */
  whenMissing?: Json;
  /** Answers to the write, such as an error inside a 200, and the outcome that each must have. */
  mishaps?: [title: string, reply: MockReply, outcome: 'failed' | 'in_doubt' | 'not_sent'][];
  traps?: Trap[];
  /** Changes to `input` that the connector must refuse before anyone is asked to approve. */
  refusals?: [title: string, changes: object][];
}

/** A vendor as its documentation describes it. Every operation needs a case. */
export interface Fixture {
  slug: string;
  credentials: Record<string, string>;
  /** Whether the request carries the right credentials. Token endpoints are asked too. */
  isAuthorized(request: VendorRequest): boolean;
  /** Answers a request, or returns undefined for one that the vendor does not have. */
  serve(request: VendorRequest, world: World): MockReply | undefined;
  /** Requests that change nothing although they are no GET: searches, quotes, GraphQL queries, tokens. */
  isRead?(request: VendorRequest): boolean;
  unauthorized: MockReply;
  throttled: MockReply;
  spec?: {
    /** Under `vendors/` in the outside test data. */
    file: string;
    /** What a request's path has in front of the spec's paths. */
    prefix?: string;
    /** Complaints to overlook, each with the reason why the spec is the one at fault. */
    gaps?: [complaint: RegExp, reason: string][];
    /** For a spec that is no OpenAPI document. */
    complaints?(specText: string, request: VendorRequest, reply: MockReply): string[] | Promise<string[]>;
  };
  cases: Record<string, OperationCase>;
}
