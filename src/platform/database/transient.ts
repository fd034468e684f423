/**
 * SQLSTATE classes: connection, transaction rollback, resources and operator intervention. Then single states:
 * idle timeout, lock timeout, and a server that a failover has left read-only.
 */
const TRANSIENT_STATE = /^(08|40|53|57|25P03|55P03|25006)/;
/** A container that is restarting also loses its name and its route. */
const SOCKET_CODES = new Set([
  'ECONNREFUSED',
  'ECONNRESET',
  'EPIPE',
  'ETIMEDOUT',
  'ENOENT',
  'EAI_AGAIN',
  'ENOTFOUND',
  'EHOSTUNREACH',
  'ENETUNREACH',
]);
/** `pg` and TypeORM give these failures no code. */
const CONNECTION_MESSAGE =
  /Connection terminated|timeout exceeded when trying to connect|not queryable|already released/;

/** True when the database was away or busy, so that the same work may succeed later. */
export function isTransient(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const code = 'code' in error ? String(error.code) : '';
  return TRANSIENT_STATE.test(code) || SOCKET_CODES.has(code) || CONNECTION_MESSAGE.test(error.message);
}
