import { Problem, type FieldError } from '../platform/http/problem.js';
import { serverOf } from './access.js';
import { ApiDocument, Unsupported } from './api-document.js';
import type { Imported, ImportQuery, ListedOperation } from './import.schema.js';
import { operationsOf } from './operations.js';
import { toTool } from './to-tool.js';

export interface DocumentFile {
  name?: string;
  bytes: Uint8Array;
}

function reasonAgainst(attempt: () => unknown): string | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    if (error instanceof Unsupported) return error.message;
    throw error;
  }
}

export function listOperations({ name = 'body', bytes }: DocumentFile): ListedOperation[] {
  const document = new ApiDocument(name, bytes);
  return operationsOf(document).map((operation) => {
    const { id, details, ...shown } = operation;
    const unsupported = reasonAgainst(() => toTool(document, operation, '', new Set()));
    return { ...shown, operation_id: id, effect: operation.method === 'GET' ? 'read' : 'write', unsupported };
  });
}

export function importTools(
  { name = 'body', bytes }: DocumentFile,
  { operations, base_url }: ImportQuery,
): Imported {
  const document = new ApiDocument(name, bytes);
  const all = operationsOf(document);
  const notes = new Set<string>();
  const tools: Imported['tools'] = {};
  const errors = operations.flatMap((wanted): FieldError[] => {
    const operation = all.find((one) => one.name === wanted) ?? all.find(({ id }) => id === wanted);
    if (!operation) return [{ field: 'operations', message: `${name} has no operation "${wanted}"` }];
    const reason = reasonAgainst(() => {
      const server = base_url ?? serverOf(document, operation.details());
      if (!server) throw new Unsupported('the document names no host for it. Give a base URL');
      notes.add(`Requests and credentials go to ${server}.`);
      tools[operation.name] = toTool(document, operation, server, notes);
    });
    return reason ? [{ field: 'operations', message: `"${wanted}" cannot be imported: ${reason}` }] : [];
  });
  if (errors.length > 0) throw Problem.invalid(...errors);
  return { 'x-notes': [...notes], tools };
}
