import { Ajv2020 } from 'ajv/dist/2020.js';
import type { Json } from '../support/api.js';
import type { MockReply } from '../support/mock-endpoint.js';
import type { VendorRequest } from './fixture.js';

/** OpenAPI 3.0's `nullable` and boolean bounds, as JSON Schema has them. */
function modernise(_key: string, value: Json) {
  for (const bound of ['exclusiveMinimum', 'exclusiveMaximum'])
    if (typeof value?.[bound] === 'boolean') delete value[bound];
  // OpenAPI 3.0 ignores it beside a reference, where JSON Schema would forbid every property.
  if (value?.$ref) delete value.additionalProperties;
  if (typeof value?.nullable !== 'boolean') return value;
  const { nullable, ...schema } = value;
  return nullable ? { anyOf: [schema, { type: 'null' }] } : schema;
}

/** `a[b][0]=1` as `{a: {b: ['1']}}`. */
function unflatten(fields: Record<string, string>) {
  const root: Json = {};
  for (const [key, value] of Object.entries(fields)) {
    const names = key.replaceAll(']', '').split('[');
    let at = root;
    names.slice(0, -1).forEach((name, index) => (at = at[name] ??= /^\d*$/.test(names[index + 1]) ? [] : {}));
    at[names.at(-1) || at.length] = value;
  }
  return root;
}

/** Checks requests and answers against an OpenAPI 2 or 3 document. */
export class OpenApiSpec {
  readonly #document: Json;
  readonly #json;
  /** Everything in a URL or a form is text, and is read as its schema's type. */
  readonly #text;

  constructor(text: string) {
    this.#document = JSON.parse(text, modernise);
    const options = { strict: false, validateFormats: false, validateSchema: false, unicodeRegExp: false };
    const { components, definitions, paths } = this.#document;
    this.#json = new Ajv2020(options).addSchema({ components, definitions, paths }, 'spec');
    this.#text = new Ajv2020({ ...options, coerceTypes: 'array' }).addSchema(
      { components, definitions, paths },
      'spec',
    );
  }

  complaints(request: VendorRequest, reply: MockReply, prefix = '') {
    const found = this.#match(request.method.toLowerCase(), request.path.replace(prefix, ''));
    const problems = found
      ? [...this.#aboutRequest(found, request), ...this.#aboutReply(found.operation, reply)]
      : ['is not in the spec'];
    return problems.map((problem) => `${request.method} ${request.path} ${problem}`);
  }

  #match(method: string, path: string) {
    const fits = (template: string) =>
      new RegExp(`^${template.replace(/[.:]/g, '\\$&').replace(/\{[^}]+\}/g, '[^/]+')}$`).test(path);
    // A literal segment outranks a parameter.
    const [template] = Object.keys(this.#document.paths)
      .filter((each) => this.#document.paths[each][method] && fits(each))
      .sort((a, b) => a.split('{').length - b.split('{').length);
    if (!template) return undefined;
    const item = this.#document.paths[template];
    const parameters = [...(item.parameters ?? []), ...(item[method].parameters ?? [])].map((each) =>
      this.#resolve(each),
    );
    return { operation: item[method], parameters };
  }

  #aboutRequest({ operation, parameters }: Json, { query, headers, json, form, body }: VendorRequest) {
    const problems: string[] = [];
    const nested = unflatten(query);
    const named = (name: string) =>
      parameters.some((each: Json) => each.in === 'query' && each.name === name);
    for (const name of Object.keys(query)) {
      if (!named(name) && !named(name.split('[')[0]))
        problems.push(`has the unknown query parameter ${name}`);
    }
    for (const { name, in: place, required, schema } of parameters) {
      const value = {
        query: query[name] ?? nested[name],
        header: headers[name.toLowerCase()],
        body: json,
        path: '',
      }[place as string];
      if (value === undefined && required) problems.push(`lacks ${name}`);
      if (value === undefined || !schema || place === 'path') continue;
      const isList = this.#resolve(schema).type === 'array' && typeof value === 'string';
      problems.push(
        ...this.#check(
          place === 'body' ? this.#json : this.#text,
          schema,
          isList ? value.split(',') : value,
          name,
        ),
      );
    }

    const requestBody = this.#resolve(operation.requestBody);
    if (!body) return requestBody?.required ? [...problems, 'lacks its body'] : problems;
    if (parameters.some((each: Json) => each.in === 'body')) return problems;
    const media = requestBody?.content[headers['content-type']!.split(';')[0]];
    if (!media) return [...problems, `takes no ${headers['content-type']} body`];
    return [
      ...problems,
      ...(json
        ? this.#check(this.#json, media.schema, json, 'body')
        : this.#check(this.#text, media.schema, unflatten(form), 'form')),
    ];
  }

  #aboutReply({ responses }: Json, reply: MockReply) {
    if (reply === 'drop') return [];
    const status = reply.status ?? 200;
    const response = this.#resolve(
      responses[status] ?? responses[`${String(status)[0]}XX`] ?? responses.default,
    );
    if (!response) return status < 300 ? [`never answers ${status}`] : [];
    const schema =
      response.schema ??
      Object.entries<Json>(response.content ?? {}).find(([type]) => type.includes('json'))?.[1].schema;
    return reply.json === undefined ? [] : this.#check(this.#json, schema, reply.json, `answer ${status}`);
  }

  #check(ajv: Ajv2020, schema: Json, value: unknown, what: string) {
    if (!schema) return [];
    const inSpec = JSON.parse(JSON.stringify(schema).replaceAll('"$ref":"#', '"$ref":"spec#'));
    if (
      ajv.validate({ type: 'object', properties: { value: inSpec } }, JSON.parse(JSON.stringify({ value })))
    )
      return [];
    return ajv.errors!.map(({ instancePath, message, params }) =>
      `${what}${instancePath.slice('/value'.length)} ${message} ${params.additionalProperty ?? ''}`.trim(),
    );
  }

  #resolve(value: Json): Json {
    if (!value?.$ref) return value;
    return this.#resolve(
      value.$ref
        .split('/')
        .slice(1)
        .reduce((at: Json, name: string) => at[name], this.#document),
    );
  }
}
