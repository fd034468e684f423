import type { Connector } from '../kit/index.js';
import { attentive } from './attentive/attentive.js';
import { chargebee } from './chargebee/chargebee.js';
import { googleCalendar } from './google-calendar/google-calendar.js';
import { klaviyo } from './klaviyo/klaviyo.js';
import { nosto } from './nosto/nosto.js';
import { okendo } from './okendo/okendo.js';
import { rebuy } from './rebuy/rebuy.js';
import { recharge } from './recharge/recharge.js';
import { skio } from './skio/skio.js';
import { smile } from './smile/smile.js';
import { stamped } from './stamped/stamped.js';
import { stripe } from './stripe/stripe.js';
import { yotpo } from './yotpo/yotpo.js';

const ALL: Connector[] = [
  attentive,
  chargebee,
  googleCalendar,
  klaviyo,
  nosto,
  okendo,
  rebuy,
  recharge,
  skio,
  smile,
  stamped,
  stripe,
  yotpo,
];

export const CONNECTORS: ReadonlyMap<string, Connector> = new Map(
  ALL.map((connector) => [connector.slug, connector]),
);
