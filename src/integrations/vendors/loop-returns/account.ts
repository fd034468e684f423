import { z } from 'zod';
import { operationsFor, secret, type VendorApi } from '../../kit/index.js';

export const credentials = z.strictObject({
  api_key: secret(
    'From Loop Admin > Developer tools, with the scope Returns, and Orders too for get_return_link. A missing scope looks like a bad key',
  ),
});
export type Given = z.output<typeof credentials>;
export type Api = VendorApi<Given>;

export const { read, write } = operationsFor<Given>();
