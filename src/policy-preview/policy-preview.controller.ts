import { Body, Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Allow, Who, type Caller } from '../access/caller.js';
import { Returns, SlugParam } from '../platform/http/validation.js';
import {
  previewRequestSchema,
  previewSchema,
  type Preview,
  type PreviewRequest,
} from './policy-preview.schema.js';
import { PolicyPreviews } from './policy-previews.js';

@Controller('v1/tools')
@ApiTags('tools')
export class PolicyPreviewController {
  constructor(private readonly previews: PolicyPreviews) {}

  @Post(':slug/policy-preview')
  @Allow('manager')
  @Returns(previewSchema)
  preview(
    @Who() caller: Caller,
    @SlugParam() slug: string,
    @Body({ schema: previewRequestSchema }) request: PreviewRequest,
  ): Promise<Preview> {
    return this.previews.preview(caller, slug, request);
  }
}
