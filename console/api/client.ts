import { createClient, type paths, type Schemas } from '../../client/index.js';

export type { Schemas };

/** The session's cookie counts only with this header, which no other site can send. */
export const CONSOLE_HEADERS = { 'X-Countersign-Console': '1' };

export const api = createClient({ baseUrl: location.origin, headers: CONSOLE_HEADERS });

export type Call<Data> = Promise<{ data?: Data; error?: Partial<Schemas['Problem']>; response: Response }>;

type Json<Carrier> = Carrier extends { content: { 'application/json': infer Value } } ? Value : never;
type Success<Route> = Route extends { responses: { 200: infer Response } } ? Json<Response> : never;

/** What a route answers, an item of a list, and what a route takes. */
export type Answer<Path extends keyof paths, Method extends 'get' | 'post' = 'get'> = Success<
  paths[Path][Method]
>;
export type Item<Path extends keyof paths> = Answer<Path> extends { data: (infer Each)[] } ? Each : never;
export type Body<
  Path extends keyof paths,
  Method extends 'put' | 'post' = 'put',
> = paths[Path][Method] extends { requestBody: infer Request } ? Json<Request> : never;
export type Filters<Path extends keyof paths> = paths[Path]['get'] extends {
  parameters: { query?: infer Query };
}
  ? NonNullable<Query>
  : never;

export const byId = (id: string): { params: { path: { id: string } } } => ({ params: { path: { id } } });
export const bySlug = (slug: string): { params: { path: { slug: string } } } => ({
  params: { path: { slug } },
});

export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly problem: Partial<Schemas['Problem']>,
  ) {
    super(problem.detail ?? `The server answered ${status}. Try again in a moment.`);
  }

  /** Refuses a field as the server would. */
  static of(field: string, message: string): Refusal {
    return new Refusal(400, { detail: `${field}: ${message}`, errors: [{ field, message }] });
  }
}

/** A call's data. A refusal is thrown. */
export async function answerOf<Data>(call: Call<Data>): Promise<Data> {
  const { data, error, response } = await call;
  if (!response.ok) throw new Refusal(response.status, error ?? {});
  return data as Data;
}

export function explain(error: Error): string {
  // This is how `fetch` reports a network failure.
  return error instanceof TypeError
    ? 'The server could not be reached. Check your connection, and try again.'
    : error.message;
}
