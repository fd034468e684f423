import { Injectable } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import type { Caller } from '../access/caller.js';
import { audit } from '../audit/audit-trail.js';
import { DEFAULT_CHANNEL } from '../channels/channel.resource.js';
import { standInFor } from '../customers/customers.js';
import { argumentFault } from '../executions/arguments.js';
import type { RemoteTool, ToolCall } from '../executions/tool.js';
import { Toolbox } from '../executions/toolbox.js';
import { Database } from '../platform/database/database.js';
import { Problem } from '../platform/http/problem.js';
import { attempt, recordOf } from '../runner/attempt.js';
import { BuiltinTools } from './builtin/builtin-tools.js';
import type { ToolTest, ToolTestResult } from './tool-test.schema.js';

/** Fills the templates when the caller names no customer. The domain and the number are reserved for examples. */
const SAMPLE_CUSTOMER = {
  external_id: 'test-customer',
  email: 'test@example.com',
  phone: '+12025550100',
  name: 'Test Customer',
  verified: true,
};

/** Tries one tool outside any conversation. Its policy does not apply, so whatever is sent is audited. */
@Injectable()
export class ToolTester {
  constructor(
    private readonly db: Database,
    private readonly toolbox: Toolbox,
    private readonly builtins: BuiltinTools,
  ) {}

  async test(caller: Caller, slug: string, test: ToolTest): Promise<ToolTestResult> {
    const tool = this.testable(caller, slug, test);
    const call = callFor(caller, test);
    const request = tool.preview?.(call);
    if (request && 'error' in request)
      return { status: 'failed', error: 'invalid_request', result: request.error };
    if (tool.effect === 'write' && !test.send) return { status: 'rendered', request };

    await this.db.transaction((tx) => {
      const { project, keyId } = caller;
      const digest = project.digest('tool test', call.arguments, test.customer).toString('hex');
      const details = { effect: tool.effect, idempotency_key: call.executionId, digest };
      audit(tx, project.id, { actor: keyId, action: 'tool.tested', subject: slug, details });
      return Promise.resolve();
    });
    const outcome = await attempt(tool, call);
    const { error, text, response, durationMs } = recordOf(outcome);
    const ifNotSucceeded = outcome.kind === 'in_doubt' && tool.effect === 'write' ? 'unknown' : 'failed';
    const status = outcome.kind === 'succeeded' ? 'succeeded' : ifNotSucceeded;
    return { status, request, error, result: text, response, duration_ms: durationMs };
  }

  private testable({ project, role }: Caller, slug: string, test: ToolTest): RemoteTool {
    const tool = this.toolbox.find(project, slug)?.tool;
    if (!tool) throw Problem.notFound('tool');
    if ((test.send || test.customer) && role !== 'admin')
      throw Problem.forbidden('Only an admin key may set "send" or "customer".');
    if (!('run' in tool) || this.builtins.get(slug))
      throw Problem.conflict(
        'needs_conversation',
        'A built-in tool needs a conversation. Try it in the playground.',
      );
    if (tool.unavailable) throw Problem.conflict(tool.unavailable.code, tool.unavailable.text);
    const fault = argumentFault(tool.inputSchema, test.arguments);
    if (fault) throw Problem.invalid({ field: 'arguments', message: fault });
    if (tool.effect === 'write' && test.send && project.settings.writes_paused)
      throw Problem.conflict('writes_paused', 'Writes are paused for this project.');
    return tool;
  }
}

function callFor({ project }: Caller, test: ToolTest): ToolCall {
  return {
    executionId: uuid(),
    arguments: test.arguments,
    context: {
      project: { id: project.id, slug: project.slug, name: project.settings.name },
      conversation: { id: uuid(), channel: DEFAULT_CHANNEL, metadata: test.metadata },
      customer: standInFor(test.customer ?? SAMPLE_CUSTOMER),
    },
    config: project,
    agent: '',
  };
}
