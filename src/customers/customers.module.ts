import { Feature } from '../platform/feature.js';
import { CustomerData } from './customer-data.js';
import { Customers } from './customers.js';

@Feature({ services: [Customers, CustomerData] })
export class CustomersModule {}
