import { Body, Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Allow, Who, type Caller } from '../access/caller.js';
import { Returns, SlugParam } from '../platform/http/validation.js';
import {
  toolTestResultSchema,
  toolTestSchema,
  type ToolTest,
  type ToolTestResult,
} from './tool-test.schema.js';
import { ToolTester } from './tool-tester.js';

@Controller('v1/tools')
@ApiTags('tools')
export class ToolTestController {
  constructor(private readonly tester: ToolTester) {}

  @Post(':slug/test')
  @Allow('manager')
  @Returns(toolTestResultSchema)
  test(
    @Who() caller: Caller,
    @SlugParam() slug: string,
    @Body({ schema: toolTestSchema }) test: ToolTest,
  ): Promise<ToolTestResult> {
    return this.tester.test(caller, slug, test);
  }
}
