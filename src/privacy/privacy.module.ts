import { Feature } from '../platform/feature.js';
import { CustomerDirectory } from './customer-directory.js';
import { CustomerExports } from './customer-exports.js';
import { CustomersController } from './customers.controller.js';
import { Erasure } from './erasure.js';

@Feature({ services: [CustomerDirectory, CustomerExports, Erasure], controllers: [CustomersController] })
export class PrivacyModule {}
