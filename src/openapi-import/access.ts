/** Where an operation is served, and how it is authorised. */
import { z } from 'zod';
import { valueAt } from '../platform/json.js';
import { variableName } from '../project-file/references.js';
import type { HttpSettings } from '../tools/http/http-definition.js';
import type { ApiDocument } from './api-document.js';
import type { Details } from './operations.js';

const schemeSchema = z.object({
  type: z.string(),
  scheme: z.string().optional(),
  in: z.string().optional(),
  name: z.string().default(''),
});
type Scheme = z.output<typeof schemeSchema>;

export interface Credentials extends Partial<Pick<HttpSettings, 'auth'>> {
  headers: Record<string, string>;
}

/** Undefined when the document names no host. */
export function serverOf({ root }: ApiDocument, details: Details): string | undefined {
  const [server] = details.servers ?? root.servers ?? [];
  const scheme = root.schemes?.includes('http') && !root.schemes.includes('https') ? 'http' : 'https';
  const written = server
    ? server.url.replace(/\{([^{}]+)\}/g, (whole, name: string) => server.variables?.[name]?.default ?? whole)
    : root.host && `${scheme}://${root.host}${root.basePath ?? ''}`;
  return written && /^https?:\/\/[^{}?#\s]+$/.test(written) ? written : undefined;
}

function kindOf({ type, scheme = '' }: Scheme): string {
  if (type === 'oauth2' || type === 'openIdConnect') return 'oauth';
  return type === 'http' ? scheme.toLowerCase() : type;
}

/** The easiest to set up come first. */
const KINDS = ['bearer', 'apiKey', 'basic', 'oauth'];

const isInQuery = (scheme: Scheme): boolean => scheme.type === 'apiKey' && scheme.in === 'query';

/** Basic authentication and keys in the query each need a tool's one `auth`. */
function isUsable(schemes: Scheme[]): boolean {
  const kinds = schemes.map(kindOf);
  return kinds.every((kind) => KINDS.includes(kind)) && !(kinds.includes('basic') && schemes.some(isInQuery));
}

/** Each secret is a reference to a variable that is named after the API. */
export function credentialsOf(document: ApiDocument, details: Details, notes: Set<string>): Credentials {
  const { info, security, components, securityDefinitions } = document.root;
  const declared = components?.securitySchemes ?? securityDefinitions ?? {};
  // Many documents declare a scheme and never say that it applies.
  const options = (details.security ?? security ?? Object.keys(declared).map((name) => ({ [name]: [] })))
    .map((option) =>
      Object.keys(option).map((name) =>
        document.read(schemeSchema, valueAt(declared, [name]), `the security scheme "${name}"`),
      ),
    )
    .filter((schemes) => schemes.length > 0);
  const rank = (schemes: Scheme[]): number =>
    Math.max(...schemes.map((scheme) => KINDS.indexOf(kindOf(scheme))));
  const [chosen = []] = options.filter(isUsable).sort((a, b) => rank(a) - rank(b));
  if (options.length > 0 && chosen.length === 0)
    notes.add('A tool cannot use this kind of authentication. Set http.auth by hand.');

  const reference = (word: string, what: string): string => {
    const name = variableName(/[a-z]\w*/i.exec(info.title)?.[0] ?? 'api', word);
    notes.add(`Set ${name} to ${what}.`);
    return `\${${name}}`;
  };
  const credentials: Credentials = { headers: {} };
  const values: Record<string, string> = {};
  for (const scheme of chosen) {
    const { name, in: place = 'header' } = scheme;
    const kind = kindOf(scheme);
    if (kind === 'basic') {
      credentials.auth = {
        type: 'basic',
        username: reference('username', 'the user name'),
        password: reference('password', 'the password'),
      };
    } else if (kind !== 'apiKey') {
      const token = reference(
        'token',
        kind === 'oauth' ? 'an OAuth access token, which is not renewed' : 'the bearer token',
      );
      if (chosen.some(isInQuery)) credentials.headers.Authorization = `Bearer ${token}`;
      else credentials.auth = { type: 'bearer', token };
    } else {
      const value = reference(name, `the whole value of ${name} in the ${place}`);
      if (place === 'query') values[name] = value;
      else if (place === 'cookie') credentials.headers.Cookie = `${name}=${value}`;
      else if (chosen.length > 1) credentials.headers[name] = value;
      else credentials.auth = { type: 'api_key', header: name, value };
    }
  }
  return chosen.some(isInQuery) ? { ...credentials, auth: { type: 'query', values } } : credentials;
}
