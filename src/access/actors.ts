import { z } from 'zod';
import type { Sql } from '../platform/database/sql.js';
import { isUuid } from '../platform/http/validation.js';

export const actorSchema = z.object({ id: z.string(), name: z.string() }).meta({ id: 'Actor' });
export type Actor = z.output<typeof actorSchema>;

/** Looks up these keys' names at once, revoked or not. `root` and `system` are their own names. */
export async function nameActors(sql: Sql, ids: (string | null)[]): Promise<(id: string) => Actor> {
  const keyIds = [...new Set(ids)].filter((id) => id && isUuid(id));
  const keys = await sql.rows<Actor>`SELECT id, name FROM api_keys WHERE id = ANY (${keyIds})`;
  const names = new Map(keys.map(({ id, name }) => [id, name]));
  return (id) => ({ id, name: names.get(id) ?? id });
}
