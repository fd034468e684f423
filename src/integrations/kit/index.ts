export { tokensFrom } from '../../oauth/grants.js';
export * from './address.js';
export * from './connector.js';
export * from './graphql.js';
export * from './money.js';
export * from './operation.js';
export * from './requests.js';
export type { VendorApi } from './vendor-api.js';
export * from './vendor-error.js';
