import { Body, Controller, Delete, Get, Post, Query } from '@nestjs/common';
import { pageOf, pageQuery, type Page, type PageQuery } from '../platform/http/paging.js';
import { IdParam, Returns } from '../platform/http/validation.js';
import {
  issuedKeySchema,
  keySchema,
  newKeySchema,
  rotationSchema,
  type IssuedKey,
  type KeyView,
  type NewKey,
  type Rotation,
} from './api-key.schema.js';
import { ApiKeys } from './api-keys.js';
import { Allow, Who, type Caller } from './caller.js';

@Controller('v1/keys')
export class KeysController {
  constructor(private readonly keys: ApiKeys) {}

  @Post()
  @Allow()
  @Returns(issuedKeySchema, 201)
  create(@Who() caller: Caller, @Body({ schema: newKeySchema }) body: NewKey): Promise<IssuedKey> {
    return this.keys.create(caller, body);
  }

  @Get()
  @Allow()
  @Returns(pageOf(keySchema))
  list(@Who() caller: Caller, @Query({ schema: pageQuery }) query: PageQuery): Promise<Page<KeyView>> {
    return this.keys.list(caller, query);
  }

  @Post(':id/rotate')
  @Allow()
  @Returns(issuedKeySchema)
  rotate(
    @Who() caller: Caller,
    @IdParam() id: string,
    @Body({ schema: rotationSchema }) body: Rotation,
  ): Promise<IssuedKey> {
    return this.keys.rotate(caller, id, body);
  }

  @Delete(':id')
  @Allow()
  @Returns(undefined, 204)
  revoke(@Who() caller: Caller, @IdParam() id: string): Promise<void> {
    return this.keys.revoke(caller, id);
  }
}
