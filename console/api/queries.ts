import { useQuery, type QueryKey, type UseQueryOptions, type UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import { answerOf, type Call } from './client.js';

export interface Page<Row> {
  data: Row[];
  next_cursor: string | null;
}
export type PageCall<Row> = (page: { limit: number; cursor?: string }) => Call<Page<Row>>;
type Options<Data> = Omit<UseQueryOptions<Data>, 'queryKey' | 'queryFn'>;

const PAGE_SIZE = 25;
const LARGEST_PAGE = 200;

/** Asks again while the tab is in view. */
export const LIVE = { refetchInterval: 2000 };
/** For a view that the audit trail records: asked for once, and forgotten when it closes. */
export const AUDITED = { staleTime: 'static', gcTime: 0, retry: false } as const;

export function useAnswer<Data>(
  queryKey: QueryKey,
  call: () => Call<Data>,
  options?: Options<Data>,
): UseQueryResult<Data> {
  return useQuery({ queryKey, queryFn: () => answerOf(call()), ...options });
}

export async function readAll<Row>(call: PageCall<Row>, atMost = Infinity): Promise<Row[]> {
  const rows: Row[] = [];
  let cursor: string | undefined;
  do {
    const page = await answerOf(call({ limit: LARGEST_PAGE, cursor }));
    rows.push(...page.data);
    cursor = page.next_cursor ?? undefined;
  } while (cursor && rows.length < atMost);
  return rows;
}

/** A whole list. For short ones, such as configuration. */
export function useAll<Row>(
  queryKey: QueryKey,
  call: PageCall<Row>,
  options?: Options<Row[]>,
): UseQueryResult<Row[]> {
  return useQuery({ queryKey, queryFn: () => readAll(call), ...options });
}

export interface Pages<Row> {
  query: UseQueryResult<Page<Row>>;
  call: PageCall<Row>;
  previous?: () => void;
  next?: () => void;
}

/** One page of a list at a time, so that its length does not matter. A new key starts from the first page. */
export function usePages<Row>(key: QueryKey, call: PageCall<Row>, options?: Options<Page<Row>>): Pages<Row> {
  const list = JSON.stringify(key);
  const [place, setPlace] = useState({ list, cursors: [] as string[] });
  const cursors = place.list === list ? place.cursors : [];
  const cursor = cursors.at(-1);
  const query = useAnswer([...key, { cursor }], () => call({ limit: PAGE_SIZE, cursor }), options);
  const following = query.data?.next_cursor;
  return {
    query,
    call,
    previous: cursor ? () => setPlace({ list, cursors: cursors.slice(0, -1) }) : undefined,
    next: following ? () => setPlace({ list, cursors: [...cursors, following] }) : undefined,
  };
}
