import { Feature } from '../platform/feature.js';
import { Customers } from './customers.js';

@Feature({ services: [Customers] })
export class CustomersModule {}
