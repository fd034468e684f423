import type { Connector } from '../kit/index.js';
import { ada } from './ada/ada.js';
import { attentive } from './attentive/attentive.js';
import { bigcommerce } from './bigcommerce/bigcommerce.js';
import { chargebee } from './chargebee/chargebee.js';
import { freshdesk } from './freshdesk/freshdesk.js';
import { googleCalendar } from './google-calendar/google-calendar.js';
import { intercom } from './intercom/intercom.js';
import { klaviyo } from './klaviyo/klaviyo.js';
import { loopReturns } from './loop-returns/loop-returns.js';
import { magento } from './magento/magento.js';
import { nosto } from './nosto/nosto.js';
import { okendo } from './okendo/okendo.js';
import { rebuy } from './rebuy/rebuy.js';
import { recharge } from './recharge/recharge.js';
import { shipbob } from './shipbob/shipbob.js';
import { shopify } from './shopify/shopify.js';
import { skio } from './skio/skio.js';
import { smile } from './smile/smile.js';
import { stamped } from './stamped/stamped.js';
import { stripe } from './stripe/stripe.js';
import { woocommerce } from './woocommerce/woocommerce.js';
import { yotpo } from './yotpo/yotpo.js';
import { zendesk } from './zendesk/zendesk.js';

const ALL: Connector[] = [
  ada,
  attentive,
  bigcommerce,
  chargebee,
  freshdesk,
  googleCalendar,
  intercom,
  klaviyo,
  loopReturns,
  magento,
  nosto,
  okendo,
  rebuy,
  recharge,
  shipbob,
  shopify,
  skio,
  smile,
  stamped,
  stripe,
  woocommerce,
  yotpo,
  zendesk,
];

export const CONNECTORS: ReadonlyMap<string, Connector> = new Map(
  ALL.map((connector) => [connector.slug, connector]),
);
