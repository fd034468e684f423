import { mapStrings, mapValues } from '../../platform/json.js';
import { HIDDEN, MIN_SECRET_LENGTH } from '../../platform/outbound/hide-secrets.js';
import { SECRET_NAME } from '../../platform/secret-name.js';
import { type HttpSettings, type HttpToolDefinition, originOf } from './http-definition.js';
import { hasMarkup, splitMarkup } from './template.js';

/** These name ordinary values too, as in `sort_key=date`. */
const AMBIGUOUS_NAME = /(key|auth|pass|sig|appid)$/i;
const RANDOM_VALUE = /^(?=.*\d)(?=.*[a-z])[\w+/=.~%-]{20,}$/i;

/** A value ends at `&`, at a Liquid tag, or with the Liquid string that it stands in. */
const URL_PAIR = /(?<=^|[?&}])([^=&?{}\s]+)(=)((?:(?!\{%|["'] *(?:\}\}|\|))[^&])+)/g;
const JSON_PAIR = /("[\w-]+")(\s*:\s*")((?:[^"\\]|\\.)+)/g;

type Replace = (secret: string, field: string) => string;

export function isCredential(name: string, value: string): boolean {
  if (value === HIDDEN) return true;
  if (value === '' || hasMarkup(value)) return false;
  return SECRET_NAME.test(name) || (AMBIGUOUS_NAME.test(name) && /^(?=.*\d).{6}|^.{12}/.test(value));
}

/** Keys travel in queries under any name. An id stays visible, since an approval has to pin it. */
function isQueryCredential(name: string, value: string): boolean {
  return isCredential(name, value) || (RANDOM_VALUE.test(value) && !/ids?$/i.test(name));
}

/** The one place that knows where secrets stand: copies the settings with each of them replaced. */
function mapSecrets(http: HttpSettings, replace: Replace): HttpSettings {
  return {
    ...http,
    url: http.url.replace(/\?.*/s, (query) =>
      mapInline(query, URL_PAIR, isQueryCredential, within('http.url', replace)),
    ),
    query: mapValues(http.query, (value, name) =>
      typeof value === 'string' && isQueryCredential(name, value)
        ? replace(value, `http.query.${name}`)
        : value,
    ),
    headers: mapValues(http.headers, (value, name) => replace(value, `http.headers.${name.toLowerCase()}`)),
    auth: mapAuth(http.auth, within('http.auth', replace)),
    ...(http.body !== undefined && { body: mapBody(http, replace) }),
  };
}

function within(parent: string, replace: Replace): Replace {
  return (secret, field) => replace(secret, `${parent}.${field}`);
}

function mapAuth(auth: HttpSettings['auth'], replace: Replace): HttpSettings['auth'] {
  switch (auth.type) {
    case 'none':
      return auth;
    case 'bearer':
      return { ...auth, token: replace(auth.token, 'token') };
    case 'api_key':
      return { ...auth, value: replace(auth.value, 'value') };
    case 'query':
      return { ...auth, values: mapValues(auth.values, (value, name) => replace(value, `values.${name}`)) };
    case 'basic': {
      // Many services take their API key as the user name.
      const isKey = auth.password.length < MIN_SECRET_LENGTH || isQueryCredential('username', auth.username);
      const username = isKey ? replace(auth.username, 'username') : auth.username;
      return { ...auth, username, password: replace(auth.password, 'password') };
    }
  }
}

function mapBody({ body, content_type }: HttpSettings, replace: Replace): HttpSettings['body'] {
  if (typeof body === 'string') {
    const pair = content_type === 'json' ? JSON_PAIR : URL_PAIR;
    return mapInline(body, pair, isCredential, within('http.body', replace));
  }
  return mapStrings(body, 'http.body', (value, field) =>
    isCredential(field, value) ? replace(value, field) : value,
  ) as HttpSettings['body'];
}

/** Replaces credentials among the pairs written out in a text. A repeated name is told apart by its count. */
function mapInline(text: string, pair: RegExp, isSecret: typeof isCredential, replace: Replace): string {
  const counts = new Map<string, number>();
  return text.replace(pair, (whole, writtenName: string, separator: string, value: string) => {
    const name = writtenName.replaceAll('"', '');
    if (!isSecret(name, value)) return whole;
    const count = counts.get(name) ?? 0;
    counts.set(name, count + 1);
    return writtenName + separator + replace(value, count === 0 ? name : `${name}.${count}`);
  });
}

export function secretsByField(http: HttpSettings): Map<string, string> {
  const secrets = new Map<string, string>();
  mapSecrets(http, (secret, field) => {
    secrets.set(field, secret);
    return secret;
  });
  return secrets;
}

/** The definition as it may be read back. */
export function hideSecrets<Definition extends HttpToolDefinition>(definition: Definition): Definition {
  return { ...definition, http: mapSecrets(definition.http, () => HIDDEN) };
}

/** Settings that render the same request without secrets: of a header, only what a call fills in shows. */
export function withoutSecrets(http: HttpSettings): HttpSettings {
  const hideText = (source: string): string =>
    splitMarkup(source)
      .map((piece, index) => (index % 2 === 0 && piece !== '' ? HIDDEN : piece))
      .join('');
  return { ...mapSecrets(http, () => HIDDEN), headers: mapValues(http.headers, hideText) };
}

/**
 * Restores the secrets that came back as `[hidden]`, unless that would send them to another origin. What
 * cannot be restored stays `[hidden]`, for `checkHttpTool` to refuse.
 */
export function keepSecrets<Definition extends HttpToolDefinition>(
  next: Definition,
  previous: HttpToolDefinition | undefined,
): Definition {
  if (!previous || originOf(next.http.url) !== originOf(previous.http.url)) return next;
  const stored = secretsByField(previous.http);
  const http = mapSecrets(next.http, (value, field) =>
    value === HIDDEN ? (stored.get(field) ?? value) : value,
  );
  return { ...next, http };
}
