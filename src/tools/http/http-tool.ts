import type { RemoteTool, ToolCall, ToolOutcome } from '../../executions/tool.js';
import { mapValues } from '../../platform/json.js';
import { HIDDEN } from '../../platform/outbound/hide-secrets.js';
import type { OutboundClient } from '../../platform/outbound/outbound-client.js';
import { effectOf, type HttpSettings, type HttpToolDefinition } from './http-definition.js';
import { inputSchemaOf, sensitiveArgumentsOf } from './input-schema.js';
import { toOutcome, type Wording } from './outcome.js';
import { type RenderedRequest, RequestTemplate, type Unrenderable } from './request-template.js';
import { scrub } from './scrub.js';
import { withoutSecrets } from './secrets.js';
import { identityUsedBy } from './template-context.js';
import { hasMarkup, Template } from './template.js';

const RESEND_WINDOW_SECONDS = 24 * 60 * 60;
const CONTENT_TYPES = { json: 'application/json', form: 'application/x-www-form-urlencoded' };

/** Takes a definition that `checkHttpTool` has passed. */
export function httpTool(slug: string, definition: HttpToolDefinition, outbound: OutboundClient): RemoteTool {
  const { http } = definition;
  const request = new RequestTemplate(http);
  // A fixed header counts as a secret, so an approval pins only those that a call fills in.
  const headers = Object.fromEntries(Object.entries(http.headers).filter(([, value]) => hasMarkup(value)));
  const pinned = new RequestTemplate(withoutSecrets({ ...http, headers }));
  const wording: Wording = {
    effect: effectOf(definition),
    template: http.response_template ? new Template(http.response_template) : undefined,
    maxCharacters: http.max_response_characters,
  };

  async function run(call: ToolCall): Promise<ToolOutcome> {
    const rendered = request.render(call);
    if ('error' in rendered) {
      return { kind: 'failed', code: 'invalid_request', text: `The request was not sent. ${rendered.error}` };
    }
    const sent = withOwnHeaders(rendered, definition, call, authHeaders(http.auth));
    const result = await outbound.send({ ...sent, timeoutMs: http.timeout_seconds * 1000 });
    const clean =
      result.kind === 'answered' ? { ...result, text: scrub(result.text, http, sent.headers) } : result;
    return toOutcome(clean, call, wording);
  }

  return {
    name: slug,
    title: definition.title ?? slug,
    description: definition.description,
    inputSchema: inputSchemaOf(definition),
    effect: wording.effect,
    sensitiveArguments: sensitiveArgumentsOf(definition),
    identity: identityUsedBy(request.templates),
    resendWindowSeconds: http.idempotent ? RESEND_WINDOW_SECONDS : undefined,
    destination: (call) => pinned.render(call),
    preview: (call) => previewRequest(definition, call),
    run,
  };
}

/** The request that a call would send, with its secrets hidden, or the reason that there is none. */
export function previewRequest(
  definition: HttpToolDefinition,
  call: ToolCall,
): RenderedRequest | Unrenderable {
  const rendered = new RequestTemplate(withoutSecrets(definition.http)).render(call);
  if ('error' in rendered) return rendered;
  return withOwnHeaders(
    rendered,
    definition,
    call,
    mapValues(authHeaders(definition.http.auth), () => HIDDEN),
  );
}

function withOwnHeaders(
  request: RenderedRequest,
  definition: HttpToolDefinition,
  call: ToolCall,
  auth: Record<string, string>,
): RenderedRequest {
  const headers = new Headers({ accept: 'application/json, */*;q=0.8' });
  if (request.body !== undefined) headers.set('content-type', CONTENT_TYPES[definition.http.content_type]);
  for (const [name, value] of Object.entries({ ...request.headers, ...auth })) headers.set(name, value);
  if (effectOf(definition) === 'write') headers.set('idempotency-key', call.executionId);
  return { ...request, headers: Object.fromEntries(headers) };
}

function authHeaders(auth: HttpSettings['auth']): Record<string, string> {
  switch (auth.type) {
    case 'none':
    case 'query':
      return {};
    case 'bearer':
      return { authorization: `Bearer ${auth.token}` };
    case 'basic':
      return {
        authorization: `Basic ${Buffer.from(`${auth.username}:${auth.password}`).toString('base64')}`,
      };
    case 'api_key':
      return { [auth.header]: auth.value };
  }
}
