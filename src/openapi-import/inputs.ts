/** What an operation takes, in one shape for both versions of OpenAPI. */
import { z } from 'zod';
import type { JsonSchema } from '../executions/tool.js';
import { valueAt } from '../platform/json.js';
import { Unsupported, type ApiDocument } from './api-document.js';
import { propertiesIn, requiredIn, toJsonSchema } from './json-schema.js';
import type { Details } from './operations.js';

export const FORM = 'application/x-www-form-urlencoded';
const JSON_TYPE = /^application\/([\w.-]+\+)?json\b|^\*\/\*$/i;
const SEPARATORS: Record<string, string> = {
  csv: ',',
  form: ',',
  ssv: ' ',
  spaceDelimited: ' ',
  tsv: '\t',
  pipes: '|',
  pipeDelimited: '|',
};

export interface Input {
  name: string;
  /** `json` and `form` are fields of the body, and `body` is all of it. */
  place: 'path' | 'query' | 'header' | 'cookie' | 'json' | 'form' | 'body';
  required: boolean;
  schema: JsonSchema;
  /** The value that the document suggests. */
  preset?: unknown;
}

export interface Inputs {
  inputs: Input[];
  mediaType?: string;
}

const styleSchema = z.object({ style: z.string().optional(), explode: z.boolean().optional() });
const parameterSchema = z.looseObject({
  ...styleSchema.shape,
  name: z.string().min(1),
  in: z.enum(['path', 'query', 'header', 'cookie', 'body', 'formData']),
  required: z.boolean().default(false),
  description: z.string().nullish(),
  collectionFormat: z.string().default('csv'),
});
type Parameter = z.output<typeof parameterSchema>;

const bodySchema = z.object({
  required: z.boolean().default(false),
  content: z.record(
    z.string(),
    z.object({ schema: z.unknown().optional(), encoding: z.record(z.string(), styleSchema).optional() }),
  ),
});
type Body = z.output<typeof bodySchema>;

/** A tool repeats the name for each item of a list. A list that travels as one value is asked for as text. */
function styled(
  input: Input,
  { style = 'form', explode = style === 'form' }: z.output<typeof styleSchema>,
): Input {
  const { name, place, schema } = input;
  if (![schema.type].flat().includes('array')) return input;
  if (style === 'deepObject') return { ...input, name: name.replace(/(\[\])?$/, '[]') };
  if (explode && (place === 'query' || place === 'form')) return input;
  const choices = valueAt(schema, ['items', 'enum']);
  const description = [
    schema.description,
    `Values separated by "${SEPARATORS[style] ?? ','}".`,
    choices && `Any of ${JSON.stringify(choices)}.`,
  ];
  return { ...input, schema: { type: 'string', description: description.filter(Boolean).join(' ') } };
}

function parameterInput(document: ApiDocument, parameter: Parameter): Input {
  const { name, in: place, required, description, collectionFormat } = parameter;
  if (parameter.style === 'matrix' || parameter.style === 'label')
    throw new Unsupported(`"${name}" has the ${parameter.style} style`);
  const written = document.follow(document.isVersion2 ? parameter : (parameter.schema ?? { type: 'string' }));
  const schema = toJsonSchema(document, { ...(written as object), ...(description && { description }) });
  return styled(
    {
      name,
      place: place === 'formData' ? 'form' : place,
      required: required || place === 'path',
      schema,
      preset: valueAt(written, ['default']),
    },
    document.isVersion2 ? { style: collectionFormat, explode: collectionFormat === 'multi' } : parameter,
  );
}

function bodyInputs(document: ApiDocument, { required, content }: Body): Inputs {
  const types = Object.keys(content);
  const mediaType = types.find((type) => JSON_TYPE.test(type)) ?? types.find((type) => type.startsWith(FORM));
  if (!mediaType) throw new Unsupported(`its body is ${types.join(' or ')}, and a tool sends JSON or a form`);
  const schema = toJsonSchema(document, content[mediaType]?.schema);
  const isForm = mediaType.startsWith(FORM);
  const fields = Object.entries(propertiesIn(schema)).map(([name, field]): Input => {
    const input = { name, required: requiredIn(schema).includes(name), schema: field };
    return isForm
      ? styled({ ...input, place: 'form' }, content[mediaType]?.encoding?.[name] ?? {})
      : { ...input, place: 'json' };
  });
  if (isForm) return { mediaType: FORM, inputs: fields };
  // Fields become arguments of their own, so that a policy can name them.
  const isWhole = fields.length === 0 ? required || Object.keys(schema).length > 1 : Boolean(schema.anyOf);
  return { mediaType, inputs: isWhole ? [{ name: 'body', place: 'body', required: true, schema }] : fields };
}

export function inputsOf(document: ApiDocument, details: Details, method: string): Inputs {
  const all = (details.parameters ?? []).map((parameter) =>
    document.read(parameterSchema, parameter, 'a parameter'),
  );
  // An operation's own parameter replaces its path's.
  const parameters = [...new Map(all.map((one) => [`${one.in} ${one.name}`, one])).values()];
  const inputs = parameters.filter((one) => one.in !== 'body').map((one) => parameterInput(document, one));

  const consumes = details.consumes ?? document.root.consumes;
  if (inputs.some(({ place }) => place === 'form')) {
    if (consumes?.includes('multipart/form-data') && !consumes.includes(FORM))
      throw new Unsupported('its body is multipart/form-data, and a tool sends JSON or a form');
    return { inputs, mediaType: FORM };
  }
  const inBody = parameters.find((one) => one.in === 'body');
  const written = inBody
    ? {
        required: inBody.required,
        content: Object.fromEntries(
          (consumes ?? ['application/json']).map((type) => [type, { schema: inBody.schema }]),
        ),
      }
    : details.requestBody;
  if (!written) return { inputs };
  const body = document.read(bodySchema, written, 'its body');
  if (method === 'GET' && body.required) throw new Unsupported('it needs a body with GET');
  if (method === 'GET' || Object.keys(body.content).length === 0) return { inputs };
  const { mediaType, inputs: fields } = bodyInputs(document, body);
  return { mediaType, inputs: [...inputs, ...fields] };
}
