import { z } from 'zod';
import { isRecord, valueAt } from '../platform/json.js';
import { securitySchema, serversSchema, Unsupported, type ApiDocument } from './api-document.js';

const METHODS = ['get', 'post', 'put', 'patch', 'delete'];
const MAX_NAME = 58;
const MAX_SUMMARY = 200;

const sharedSchema = z.object({ parameters: z.array(z.unknown()).nullish(), servers: serversSchema });
const operationSchema = sharedSchema.extend({
  description: z.string().nullish(),
  requestBody: z.unknown().optional(),
  consumes: z.array(z.string()).optional(),
  security: securitySchema,
});
export type Details = z.output<typeof operationSchema>;

export interface Operation {
  /** The slug of its tool. */
  name: string;
  id?: string;
  method: string;
  path: string;
  summary?: string;
  /** Includes what the path states for all its operations. Throws `Unsupported`. */
  details: () => Details;
}

function slugOf(text: string): string {
  const words = text
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return (words ?? []).join('_').slice(0, MAX_NAME);
}

function lineAt(value: unknown, key: string): string | undefined {
  const text = valueAt(value, [key]);
  return (typeof text === 'string' && text.replace(/[\s\p{Cc}]+/gu, ' ').trim()) || undefined;
}

/** Gives each name once, and numbers the repeats. */
export function namer(...reserved: string[]): (wanted: string) => string {
  const taken = new Set(reserved);
  const counts = new Map<string, number>();
  return (wanted) => {
    let [name, count] = [wanted, counts.get(wanted) ?? 1];
    while (taken.has(name)) name = `${wanted}_${++count}`;
    counts.set(wanted, count);
    taken.add(name);
    return name;
  };
}

export function operationsOf(document: ApiDocument): Operation[] {
  const unique = namer();
  const paths = Object.entries(document.root.paths).filter(([path]) => !path.startsWith('x-'));
  return paths.flatMap(([path, written]): Operation[] => {
    let item: unknown;
    try {
      item = document.follow(written);
    } catch (error) {
      if (!(error instanceof Unsupported)) throw error;
      return [
        {
          name: unique(slugOf(path)),
          method: '*',
          path,
          details: () => {
            throw error;
          },
        },
      ];
    }
    return Object.entries(isRecord(item) ? item : {})
      .filter(([method]) => METHODS.includes(method))
      .map(([method, operation]) => {
        const id = lineAt(operation, 'operationId');
        const details = (): Details => {
          const shared = document.read(sharedSchema, item, 'its path');
          const own = document.read(operationSchema, operation, 'it');
          return {
            ...own,
            servers: own.servers ?? shared.servers,
            parameters: [...(shared.parameters ?? []), ...(own.parameters ?? [])],
          };
        };
        const name = unique(slugOf(id ?? '') || slugOf(`${method} ${path}`));
        return {
          name,
          id,
          method: method.toUpperCase(),
          path,
          summary: lineAt(operation, 'summary')?.slice(0, MAX_SUMMARY).toWellFormed(),
          details,
        };
      });
  });
}
