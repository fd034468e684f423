import { Controller, Delete, Get, Query } from '@nestjs/common';
import { Allow, Who, type Caller } from '../access/caller.js';
import { pageOf, type Page } from '../platform/http/paging.js';
import { IdParam, Returns } from '../platform/http/validation.js';
import { CustomerDirectory, recordView } from './customer-directory.js';
import { CustomerExports } from './customer-exports.js';
import { Erasure } from './erasure.js';
import {
  customerExportSchema,
  customerRecordSchema,
  customersQuery,
  erasedSchema,
  type CustomerExport,
  type CustomerRecordView,
  type CustomersQuery,
  type Erased,
} from './privacy.schema.js';

@Controller('v1/customers')
export class CustomersController {
  constructor(
    private readonly directory: CustomerDirectory,
    private readonly exports: CustomerExports,
    private readonly erasure: Erasure,
  ) {}

  @Get()
  @Allow('service', 'support', 'manager')
  @Returns(pageOf(customerRecordSchema))
  list(
    @Who() caller: Caller,
    @Query({ schema: customersQuery }) query: CustomersQuery,
  ): Promise<Page<CustomerRecordView>> {
    return this.directory.list(caller, query);
  }

  @Get(':id')
  @Allow('service', 'support', 'manager')
  @Returns(customerRecordSchema)
  async get(@Who() caller: Caller, @IdParam() id: string): Promise<CustomerRecordView> {
    return recordView(await this.directory.owned(caller, id));
  }

  @Get(':id/export')
  @Allow('manager')
  @Returns(customerExportSchema)
  export(@Who() caller: Caller, @IdParam() id: string): Promise<CustomerExport> {
    return this.exports.of(caller, id);
  }

  @Delete(':id')
  @Allow()
  @Returns(erasedSchema)
  erase(@Who() caller: Caller, @IdParam() id: string): Promise<Erased> {
    return this.erasure.erase(caller, id);
  }
}
