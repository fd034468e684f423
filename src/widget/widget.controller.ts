import { readFile } from 'node:fs/promises';
import { Body, Controller, Get, Header, Post } from '@nestjs/common';
import { ApiExcludeEndpoint } from '@nestjs/swagger';
import { Allow, Public, Who, type Caller } from '../access/caller.js';
import { IdParam, Returns } from '../platform/http/validation.js';
import {
  browserTokenSchema,
  tokenRequestSchema,
  type BrowserToken,
  type TokenRequest,
} from './browser-token.schema.js';
import { BrowserTokens } from './browser-tokens.js';

/** From dist/src/widget, where this runs. */
const SCRIPT_FILE = new URL('../../widget/widget.js', import.meta.url);

@Controller()
export class WidgetController {
  private script?: Buffer;

  constructor(private readonly tokens: BrowserTokens) {}

  @Post('v1/conversations/:id/token')
  @Allow('service')
  @Header('cache-control', 'no-store')
  @Returns(browserTokenSchema, 201)
  issueToken(
    @Who() caller: Caller,
    @IdParam() id: string,
    @Body({ schema: tokenRequestSchema }) body: TokenRequest,
  ): Promise<BrowserToken> {
    return this.tokens.issue(caller, id, body);
  }

  /** Any page may load it, also with an `integrity` attribute or a cross-origin embedder policy. */
  @Get('widget.js')
  @Public()
  @ApiExcludeEndpoint()
  @Header('content-type', 'text/javascript; charset=utf-8')
  @Header('cache-control', 'public, max-age=600')
  @Header('access-control-allow-origin', '*')
  @Header('cross-origin-resource-policy', 'cross-origin')
  async serveScript(): Promise<Buffer> {
    return (this.script ??= await readFile(SCRIPT_FILE));
  }
}
