import { Body, Controller, Patch, Post } from '@nestjs/common';
import { Allow, Who, type Caller } from '../access/caller.js';
import { customerSchema, type CustomerView } from '../customers/customer.schema.js';
import { IdParam, Returns } from '../platform/http/validation.js';
import { profileChangesSchema, type ProfileChanges } from './profile.schema.js';
import { Profiles } from './profiles.js';

@Controller('v1/customers')
export class ProfilesController {
  constructor(private readonly profiles: Profiles) {}

  @Post()
  @Allow('service')
  @Returns(customerSchema, 201)
  create(
    @Who() caller: Caller,
    @Body({ schema: profileChangesSchema }) profile: ProfileChanges,
  ): Promise<CustomerView> {
    return this.profiles.create(caller, profile);
  }

  @Patch(':id')
  @Allow('service')
  @Returns(customerSchema)
  update(
    @Who() caller: Caller,
    @IdParam() id: string,
    @Body({ schema: profileChangesSchema }) changes: ProfileChanges,
  ): Promise<CustomerView> {
    return this.profiles.update(caller, id, changes);
  }
}
