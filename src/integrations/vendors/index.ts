import type { Connector } from '../kit/index.js';
import { chargebee } from './chargebee/chargebee.js';

const ALL: Connector[] = [chargebee];

export const CONNECTORS: ReadonlyMap<string, Connector> = new Map(
  ALL.map((connector) => [connector.slug, connector]),
);
