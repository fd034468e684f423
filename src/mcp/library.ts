import type * as Client from '@modelcontextprotocol/client';

export type Library = typeof Client;

/** The official client is large, and most projects never need it. */
export function loadLibrary(): Promise<Library> {
  return import('@modelcontextprotocol/client');
}
