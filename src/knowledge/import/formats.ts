import { extname } from 'node:path';

const FORMATS = {
  '.md': 'markdown',
  '.markdown': 'markdown',
  '.txt': 'text',
  '.html': 'html',
  '.htm': 'html',
  '.pdf': 'pdf',
  '.docx': 'docx',
  '.csv': 'csv',
  '.tsv': 'csv',
} as const;

export type Format = (typeof FORMATS)[keyof typeof FORMATS];
export const EXTENSIONS = Object.keys(FORMATS);

export function formatOf(name: string): Format | undefined {
  return (FORMATS as Record<string, Format>)[extname(name).toLowerCase()];
}

export interface SourceFile {
  /** With the folders that tell it from other files. Importing the same name again replaces its articles. */
  name: string;
  bytes: Uint8Array;
  charset?: string;
}

export interface Extracted {
  /** Undefined when the file states none. */
  title?: string;
  body: string;
}

/** Why a file cannot be imported, in words for the person who sent it. */
export class Unreadable extends Error {}
