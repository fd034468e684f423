import type { Connector } from '../kit/index.js';
import { chargebee } from './chargebee/chargebee.js';
import { googleCalendar } from './google-calendar/google-calendar.js';
import { stripe } from './stripe/stripe.js';

const ALL: Connector[] = [chargebee, googleCalendar, stripe];

export const CONNECTORS: ReadonlyMap<string, Connector> = new Map(
  ALL.map((connector) => [connector.slug, connector]),
);
