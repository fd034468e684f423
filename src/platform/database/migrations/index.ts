import { Foundation1798900000000 } from './1798900000000-foundation.js';

/** The only source of the schema. A released migration is never edited. */
export const migrations = [Foundation1798900000000];
