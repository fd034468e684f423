import { z } from 'zod';
import { operationsFor, secret, setting, type VendorApi } from '../../kit/index.js';

export const credentials = z.strictObject({
  app_key: setting('The app key, or store id, from Account Settings > General Settings in Yotpo Reviews'),
  secret_key: secret('The secret key, from the same page'),
  loyalty_guid: setting('Only for loyalty: the GUID, from Settings in Yotpo Loyalty').optional(),
  loyalty_api_key: secret('Only for loyalty: the API key, from the same page').optional(),
});
export type Given = z.output<typeof credentials>;
export type Api = VendorApi<Given>;

export const { read, write } = operationsFor<Given>();
