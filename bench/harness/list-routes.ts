interface Schema {
  $ref?: string;
  enum?: string[];
  properties?: Partial<Record<string, Schema>>;
}

interface Parameter {
  name: string;
  in: string;
  required?: boolean;
  schema?: Schema;
}

interface Operation {
  parameters?: Parameter[];
  responses: Partial<Record<string, { content?: Partial<Record<string, { schema?: Schema }>> }>>;
}

export interface OpenApi {
  paths: Record<string, { get?: Operation }>;
  components?: { schemas?: Partial<Record<string, Schema>> };
}

/** One request to a list. `path` may still hold a `{parameter}`. */
export interface ListRequest {
  path: string;
  query: Record<string, string>;
}

const PAGING = ['limit', 'cursor'];

/**
 * Every GET that answers with `data`: once unfiltered, and once for each value of each filter. A filter's values
 * are those that the document lists, or else its sample. Filters with neither are returned as `untried`.
 */
export function listRequests(
  document: OpenApi,
  samples: Partial<Record<string, string>>,
): { requests: ListRequest[]; untried: string[] } {
  const resolve = (schema?: Schema): Schema | undefined =>
    schema?.$ref ? document.components?.schemas?.[schema.$ref.replace(/.*\//, '')] : schema;
  const valuesOf = ({ name, schema }: Parameter): string[] =>
    resolve(schema)?.enum ?? [samples[name] ?? []].flat();

  const requests: ListRequest[] = [];
  const untried: string[] = [];
  for (const [path, { get }] of Object.entries(document.paths)) {
    if (!resolve(get?.responses['200']?.content?.['application/json']?.schema)?.properties?.data) continue;
    const filters = (get?.parameters ?? []).filter((one) => one.in === 'query' && !PAGING.includes(one.name));
    const unknown = filters.filter((filter) => valuesOf(filter).length === 0);
    untried.push(...unknown.map(({ name }) => `${path}?${name}=`));
    if (unknown.some(({ required }) => required)) continue;

    const base = Object.fromEntries(
      filters.filter(({ required }) => required).map((filter) => [filter.name, String(valuesOf(filter)[0])]),
    );
    requests.push({ path, query: base });
    for (const filter of filters.filter(({ required }) => !required)) {
      requests.push(...valuesOf(filter).map((value) => ({ path, query: { ...base, [filter.name]: value } })));
    }
  }
  return { requests, untried };
}
