import { Foundation1798900000000 } from './1798900000000-foundation.js';
import { Notifications1798900100000 } from './1798900100000-notifications.js';
import { Oversight1798900200000 } from './1798900200000-oversight.js';
import { Agent1798900300000 } from './1798900300000-agent.js';
import { Records1798900400000 } from './1798900400000-records.js';
import { Knowledge1798900500000 } from './1798900500000-knowledge.js';
import { Oauth1798900600000 } from './1798900600000-oauth.js';
import { Commerce1798900700000 } from './1798900700000-commerce.js';
import { Mcp1798900800000 } from './1798900800000-mcp.js';
import { Meta1798900900000 } from './1798900900000-meta.js';
import { Simulations1798901000000 } from './1798901000000-simulations.js';
import { Retention1798901100000 } from './1798901100000-retention.js';
import { Console1798901500000 } from './1798901500000-console.js';

/** The only source of the schema. A released migration is never edited. */
export const migrations = [
  Foundation1798900000000,
  Notifications1798900100000,
  Oversight1798900200000,
  Agent1798900300000,
  Records1798900400000,
  Knowledge1798900500000,
  Oauth1798900600000,
  Commerce1798900700000,
  Mcp1798900800000,
  Meta1798900900000,
  Simulations1798901000000,
  Retention1798901100000,
  Console1798901500000,
];
