import { z } from 'zod';
import { operationsFor, secret, setting, type VendorApi } from '../../kit/index.js';

export const credentials = z.strictObject({
  token: secret(
    "A personal access token, which the account's root user makes under Integrations > API Tokens",
  ),
  channel_id: setting("Sent as shipbob_channel_id. ShipBob's GET /channel lists the ids").optional(),
});
export type Given = z.output<typeof credentials>;
export type Api = VendorApi<Given>;

export const { read, write } = operationsFor<Given>();
