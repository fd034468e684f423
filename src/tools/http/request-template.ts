import type { Arguments, ToolCall } from '../../executions/tool.js';
import { mapStrings, mapValues } from '../../platform/json.js';
import {
  encodePairs,
  toFormText,
  toFormValue,
  toHeaderValue,
  toJsonText,
  toJsonValue,
  toUrl,
  UnrenderableError,
} from './escaping.js';
import { authQuery, type HttpSettings, requestTemplates } from './http-definition.js';
import { isMissing, requiredContext, templateContext } from './template-context.js';
import { type Part, Template } from './template.js';

export interface RenderedRequest {
  method: string;
  url: string;
  headers: Record<string, string>;
  body?: string;
}

/** The call cannot be turned into a request. `error` tells the model why. */
export interface Unrenderable {
  error: string;
}

type Render = (source: string) => Part[];

/** The request that a tool's author described, without the headers that we add. */
export class RequestTemplate {
  readonly templates: Template[];
  private readonly bySource: Map<string, Template>;
  private readonly requiredContext: string[][];
  private readonly usedArguments: Set<string | undefined>;
  private readonly fixedNames: Set<string>;

  constructor(private readonly http: HttpSettings) {
    this.templates = requestTemplates(http).map(([, source]) => new Template(source));
    this.bySource = new Map(this.templates.map((template) => [template.source, template]));
    this.requiredContext = this.templates.flatMap(requiredContext);
    this.usedArguments = new Set(this.templates.flatMap(({ variables }) => variables.map(([name]) => name)));
    this.usedArguments.delete('context');
    const namesInUrl = http.url.match(/(?<=[?&])[^=&?]+(?==)/g) ?? [];
    this.fixedNames = new Set(
      [...namesInUrl, ...Object.keys({ ...http.query, ...authQuery(http) })].map(asServersRead),
    );
  }

  render(call: ToolCall): RenderedRequest | Unrenderable {
    const scope = { ...call.arguments, context: templateContext(call.context) };
    const missing = this.requiredContext.find((path) => isMissing(scope, path));
    if (missing) return { error: `It needs ${missing.join('.')}, which this conversation does not have.` };
    try {
      return this.assemble(call.arguments, (source) => this.bySource.get(source)?.render(scope) ?? []);
    } catch (error) {
      // Liquid's messages quote the template, which may hold a secret.
      const isOurs = error instanceof UnrenderableError;
      return { error: isOurs ? error.message : "The tool's template cannot be filled with these arguments." };
    }
  }

  private assemble(given: Arguments, render: Render): RenderedRequest {
    const { method, url, query, headers, body } = this.http;
    const spare = body === undefined ? this.spareArguments(given) : {};
    const inQuery = method === 'GET' || method === 'DELETE';
    const base = toUrl(render(url));
    const pairs = encodePairs({
      ...fillPairs(query, render, toFormValue),
      ...(inQuery && spare),
      ...authQuery(this.http),
    });
    const filledHeaders = mapValues(headers, (source) => toHeaderValue(render(source)));
    return {
      method,
      url: pairs ? `${base}${base.includes('?') ? '&' : '?'}${pairs}` : base,
      headers: Object.fromEntries(Object.entries(filledHeaders).filter(([, value]) => value !== '')),
      body: inQuery && body === undefined ? undefined : this.body(spare, render),
    };
  }

  private body(spare: Arguments, render: Render): string {
    const { body = {}, content_type } = this.http;
    if (content_type === 'form') {
      if (typeof body === 'string') return toFormText(render(body));
      return encodePairs({ ...spare, ...fillPairs(body, render, toFormValue) });
    }
    if (typeof body === 'string') return toJsonText(render(body));
    return JSON.stringify({ ...spare, ...fillPairs(body, render, toJsonValue) });
  }

  /**
   * The arguments that no template used, less any named like a fixed query value: many servers merge query and
   * body. They are sorted so that equal arguments give an equal request.
   */
  private spareArguments(given: Arguments): Arguments {
    const names = Object.keys(given)
      .filter((name) => !this.usedArguments.has(name) && !this.fixedNames.has(asServersRead(name)))
      .sort();
    return Object.fromEntries(names.map((name) => [name, given[name]]));
  }
}

function fillPairs(
  pairs: Record<string, unknown>,
  render: Render,
  toValue: (parts: Part[]) => unknown,
): Arguments {
  return mapValues(pairs, (value, name) => mapStrings(value, name, (source) => toValue(render(source))));
}

/** Some servers take `Email`, `email[]` and `email[ne]` all for `email`, and `a.b` for `a_b`. */
function asServersRead(name: string): string {
  return name.trim().toLowerCase().replace(/\[.*/s, '').replace(/[. ]/g, '_');
}
