import getPort, { clearLockedPorts } from 'get-port';

export const LOOPBACK = '127.0.0.1';

/** The preferred port when it is free, otherwise any free one. */
export function freePort(preferred?: number): Promise<number> {
  // get-port would hold back a port that it gave out moments ago, which a restart wants again.
  if (preferred) clearLockedPorts();
  return getPort({ port: preferred, host: LOOPBACK });
}
