import { Body, Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { Allow, Who, type Caller } from '../../access/caller.js';
import { IdParam, Returns, slugSchema } from '../../platform/http/validation.js';
import { shownSchema } from '../../projects/resource.controller.js';
import { SIMULATIONS } from '../simulation.resource.js';
import { Captures } from './captures.js';

const captureSchema = z.strictObject({ slug: slugSchema.describe('For the new simulation') });

@Controller('v1/conversations')
@ApiTags('simulations')
export class CaptureController {
  constructor(private readonly captures: Captures) {}

  @Post(':id/simulation')
  @Allow()
  @Returns(shownSchema(SIMULATIONS), 201)
  capture(
    @Who() caller: Caller,
    @IdParam() id: string,
    @Body({ schema: captureSchema }) { slug }: z.output<typeof captureSchema>,
  ): Promise<object> {
    return this.captures.save(caller, id, slug);
  }
}
