import type { ExecutionRequest } from '../executions/execution.entity.js';
import type { Arguments } from '../executions/tool.js';
import { SECRET_NAME } from '../platform/secret-name.js';
import { maskCardNumbers } from './card-numbers.js';

const REDACTED = '[redacted]';
/** A shorter value would match ordinary text. */
const MIN_ECHO_LENGTH = 4;

const PERSONAL_SECRET_NAME = /(^|_)(cv[vc]2?|pin|otp|ssn|pan|(card|cc)_?(number|num|no)|security_?code)$/i;

const SECRET_SHAPES = [
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[^]*?(?:-----END [A-Z ]{0,20}PRIVATE KEY-----|$)/g,
  /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/g,
  /\b(?:[sr]k_(?:live|test)_|whsec_|gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|shp(?:at|ss|ca)_)[\w+/=-]{10,}/g,
  /\b(?:sk-[\w-]{20,}|cs_[\w-]{43}(?![\w-])|AIza[\w-]{35}|A[KS]IA[A-Z\d]{16})/g,
  /(?<=\bBearer )[\w.~+/=-]{16,}/gi,
  // The password in a URL.
  /(?<=:\/\/[^\s:/@]{0,100}:)[^\s/@]{1,200}(?=@)/g,
];

/** As in `api_key=…`, `"token": "…"` and `my password is …`. */
const LABELLED_VALUE = /(?<![\w-])([\w-]{2,64})(["']? {0,3}[:=] {0,3}["']?| is:? )(?=([^\s"'&,;]{1,500}))/g;

export const isSecretName = (name: string): boolean =>
  SECRET_NAME.test(name) || PERSONAL_SECRET_NAME.test(name.replace(/(?<=[a-z])(?=[A-Z])|[- ]/g, '_'));

/** Hides one call's secrets wherever an approver would see them: in its arguments, and in the text around it. */
export class Redaction {
  /** The hidden arguments' values, longest first, since the customer usually typed them in the chat. */
  readonly echoes: string[];

  constructor(private readonly request: Pick<ExecutionRequest, 'arguments' | 'sensitive' | 'prepared'>) {
    const values = Object.entries(request.arguments).flatMap(([name, value]) =>
      hiddenValues(value, this.hides(name)),
    );
    this.echoes = [...new Set(values)]
      .filter((value) => value.length >= MIN_ECHO_LENGTH)
      .sort((a, b) => b.length - a.length);
  }

  arguments(): Arguments {
    return this.fields(this.request.arguments, (name) => this.hides(name));
  }

  /** The call as lists show it. */
  call(): { arguments: Arguments; summary: string | null; amount: number | null; currency: string | null } {
    const { prepared } = this.request;
    return {
      summary: prepared ? this.text(prepared.summary) : null,
      amount: prepared?.amount ?? null,
      currency: prepared?.currency ?? null,
      arguments: this.arguments(),
    };
  }

  text(text: string): string {
    const secrets = [...this.echoes, ...SECRET_SHAPES];
    return maskLabelled(
      secrets.reduce<string>((rest, secret) => rest.replaceAll(secret, REDACTED), maskCardNumbers(text)),
    );
  }

  private hides(name: string): boolean {
    return this.request.sensitive.includes(name) || isSecretName(name);
  }

  private fields(object: object, hides: (name: string) => boolean): Arguments {
    return Object.fromEntries(
      Object.entries(object).map(([name, value]) => [
        maskCardNumbers(name),
        hides(name) ? REDACTED : this.value(value),
      ]),
    );
  }

  private value(value: unknown): unknown {
    if (typeof value === 'string') return this.text(value);
    if (Array.isArray(value)) return value.map((item) => this.value(item));
    if (typeof value === 'object' && value) return this.fields(value, isSecretName);
    if (!Number.isInteger(value)) return value;
    const masked = maskCardNumbers(String(value));
    return masked === String(value) ? value : masked;
  }
}

function hiddenValues(value: unknown, hidden: boolean): string[] {
  if (typeof value === 'object' && value) {
    return Object.entries(value).flatMap(([name, inner]) =>
      hiddenValues(inner, hidden || isSecretName(name)),
    );
  }
  return hidden && (typeof value === 'string' || typeof value === 'number') ? [String(value)] : [];
}

function maskLabelled(text: string): string {
  let masked = '';
  let copied = 0;
  for (const { 0: label, 1: name = '', 2: link = '', 3: value = '', index } of text.matchAll(
    LABELLED_VALUE,
  )) {
    // "The pin is bent" tells no secret.
    const isProse = link.endsWith('is ') && /^\p{L}+[.!?]*$/u.test(value);
    if (index < copied || isProse || !isSecretName(name)) continue;
    masked += text.slice(copied, index + label.length) + REDACTED;
    copied = index + label.length + value.length;
  }
  return masked + text.slice(copied);
}
