import type { Json } from '../support/api.js';
import type { MockReply } from '../support/mock-endpoint.js';
import type { VendorRequest } from './fixture.js';
import { OpenApiSpec } from './openapi.js';

/** Points references at OpenAPI's place for schemas, and closes objects so that an invented field is caught. */
function toJsonSchema(key: string, value: Json) {
  if (key === '$ref') return `#/components/schemas/${value}`;
  if (value?.type === 'any') return {};
  if (value?.type !== 'object') return value;
  return { additionalProperties: false, ...value, id: undefined };
}

const content = (schema: Json) => schema && { content: { 'application/json': { schema } } };

/** Checks an exchange against a Google discovery document, by way of its OpenAPI equivalent. */
export function discoveryComplaints(text: string, request: VendorRequest, reply: MockReply) {
  const { resources, schemas, servicePath } = JSON.parse(text, toJsonSchema);
  const paths: Json = {};
  for (const method of Object.values<Json>(resources).flatMap(({ methods }) =>
    Object.values<Json>(methods),
  )) {
    (paths[`/${servicePath}${method.path}`] ??= {})[method.httpMethod.toLowerCase()] = {
      parameters: Object.entries<Json>(method.parameters ?? {}).map(([name, parameter]) => ({
        name,
        in: parameter.location,
        required: parameter.required,
        schema: { type: parameter.type, enum: parameter.enum },
      })),
      requestBody: content(method.request),
      responses: { '2XX': content(method.response) ?? {} },
    };
  }
  return new OpenApiSpec(JSON.stringify({ paths, components: { schemas } })).complaints(request, reply);
}
