import { Controller, Get, Post, Req } from '@nestjs/common';
import { z } from 'zod';
import { Allow, Who, type Caller, type CallerRequest } from '../access/caller.js';
import { zodInput } from '../executions/zod-input.js';
import { SignIns, signInSchema, type SignInView } from '../oauth/sign-ins.js';
import { pageOf, type Page } from '../platform/http/paging.js';
import { Returns, SlugParam } from '../platform/http/validation.js';
import { ConnectionSignIns } from './connection-sign-ins.js';
import { checkSchema, Connections, type CheckView } from './connections.js';
import { credentialFields, type Connector } from './kit/connector.js';
import { CONNECTORS } from './vendors/index.js';

const integrationSchema = z.object({
  slug: z.string(),
  name: z.string(),
  credentials: z.array(
    z.object({ name: z.string(), help: z.string(), secret: z.boolean(), required: z.boolean() }),
  ),
  sign_in: z.boolean(),
  operations: z.array(
    z.object({
      name: z.string(),
      title: z.string(),
      description: z.string(),
      effect: z.enum(['read', 'write']),
      input_schema: z.record(z.string(), z.unknown()),
    }),
  ),
});
type IntegrationView = z.output<typeof integrationSchema>;

function toView(connector: Connector): IntegrationView {
  return {
    slug: connector.slug,
    name: connector.name,
    credentials: credentialFields(connector),
    sign_in: connector.tokens?.signIn !== undefined,
    operations: connector.operations.map(({ name, title, description, effect, input }) => ({
      name,
      title,
      description,
      effect,
      input_schema: zodInput(input).inputSchema,
    })),
  };
}

@Controller('v1')
export class IntegrationsController {
  private catalog?: IntegrationView[];

  constructor(
    private readonly connections: Connections,
    private readonly connectionSignIns: ConnectionSignIns,
    private readonly signIns: SignIns,
  ) {}

  @Get('integrations')
  @Allow('manager')
  @Returns(pageOf(integrationSchema))
  list(): Page<IntegrationView> {
    return { data: (this.catalog ??= [...CONNECTORS.values()].map(toView)), next_cursor: null };
  }

  @Post('connections/:slug/check')
  @Allow()
  @Returns(checkSchema)
  check(@Who() caller: Caller, @SlugParam() slug: string): Promise<CheckView> {
    return this.connections.check(caller.project, slug);
  }

  @Post('connections/:slug/sign-in')
  @Allow()
  @Returns(signInSchema)
  signIn(
    @Who() caller: Caller,
    @SlugParam() slug: string,
    @Req() request: CallerRequest,
  ): Promise<SignInView> {
    return this.connectionSignIns.begin(caller, slug, this.signIns.redirectUri(request));
  }
}
