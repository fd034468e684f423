import { Body, Controller, Post, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { z } from 'zod';
import { Allow, Who, type Caller } from '../access/caller.js';
import { Returns, slugSchema } from '../platform/http/validation.js';
import { editQuery, shownSchema, type EditQuery } from '../projects/resource.controller.js';
import { ScenarioBatches } from './scenario-batches.js';
import { SCENARIOS } from './scenario.resource.js';

const examplesSchema = z.strictObject({ agent: slugSchema });
const bulkDeleteSchema = z.strictObject({ slugs: z.array(slugSchema).min(1).max(200) });

@Controller('v1/scenarios')
@ApiTags('scenarios')
export class ScenarioBatchesController {
  constructor(private readonly batches: ScenarioBatches) {}

  @Post('examples')
  @Allow()
  @Returns(z.object({ data: z.array(shownSchema(SCENARIOS)) }))
  async addExamples(
    @Who() caller: Caller,
    @Body({ schema: examplesSchema }) { agent }: z.output<typeof examplesSchema>,
  ): Promise<{ data: object[] }> {
    return { data: await this.batches.addExamples(caller, agent) };
  }

  @Post('bulk-delete')
  @Allow()
  @Returns(undefined, 204)
  bulkDelete(
    @Who() caller: Caller,
    @Query({ schema: editQuery }) { force }: EditQuery,
    @Body({ schema: bulkDeleteSchema }) { slugs }: z.output<typeof bulkDeleteSchema>,
  ): Promise<void> {
    return this.batches.delete(caller, slugs, force);
  }
}
