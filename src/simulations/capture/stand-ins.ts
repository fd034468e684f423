import { randomInt } from 'node:crypto';
import { isSecretName, Redaction } from '../../approvals/redaction.js';
import type { Profile } from '../../customers/customer.js';
import type { ExecutionRequest } from '../../executions/execution.entity.js';
import {
  anyOf,
  partsOfName,
  stripPersonalDetails,
  withoutAccents,
  type Placeholder,
} from '../../knowledge/personal-details.js';

type Kind = Placeholder | '[secret]';

const NAMES = ['Alex', 'Morgan', 'Robin', 'Taylor', 'Casey', 'Jordan', 'Quinn', 'Riley'];
/** The end of a phone number is the same in every way of writing it. */
const PHONE_DIGITS = 7;

/** Fields whose values are personal whatever they look like. Each is matched against "parent.field". */
const PERSONAL_FIELDS: [RegExp, Kind][] = [
  [
    /(first|last|full|given|family|middle|sur|customer|recipient|contact)_?name$|(customer|user|recipient|contact|billing|shipping|address)\.name$/i,
    '[name]',
  ],
  [/(phone|mobile)(_?number)?$/i, '[phone]'],
  [/(zip|post(al)?)_?(code)?$|(birth_?(day|date)|date_?of_?birth|\bdob)$/i, '[secret]'],
  [/(address_?(line_?)?\d?|street\d?|\bline_?\d|\bcity|\btown)$/i, '[address]'],
];

const keyOf = (detail: string): string => withoutAccents(detail).toLowerCase();

/**
 * Made-up details in place of a customer's. Everything is searched first and replaced afterwards, so what is
 * recognised in one place ("order 1001") is replaced in all (`"order_id": "1001"`), and by the same stand-in.
 */
export class StandIns {
  private readonly standIns = new Map<string, string>();
  private readonly spellings = new Set<string>();
  private readonly digits = new Map<string, string>();
  private readonly counts = new Map<Kind, number>();
  private readonly pattern: RegExp | undefined;
  private readonly redaction = new Redaction({ arguments: {}, sensitive: [] });

  constructor(
    private readonly customer: Profile,
    requests: Pick<ExecutionRequest, 'arguments' | 'sensitive'>[],
    texts: unknown[],
  ) {
    this.search({ customer });
    this.add(customer.external_id ?? '', '[secret]');
    this.search([requests.map((request) => request.arguments), texts]);
    for (const request of requests)
      for (const secret of new Redaction(request).echoes) this.add(secret, '[secret]');
    if (this.spellings.size > 0)
      this.pattern = anyOf([...this.spellings].sort((a, b) => b.length - a.length));
  }

  in<Value>(value: Value): Value {
    return this.replace(value) as Value;
  }

  inFields<Value extends object>(value: Value, fields: (keyof Value)[]): Value {
    const present = fields.filter((field) => value[field] !== undefined);
    return { ...value, ...Object.fromEntries(present.map((field) => [field, this.replace(value[field])])) };
  }

  private replace(value: unknown): unknown {
    if (typeof value === 'string') return this.redaction.text(this.replaceIn(value));
    if (typeof value === 'number') return Number(this.standIns.get(String(value)) ?? value);
    if (Array.isArray(value)) return value.map((item) => this.replace(item));
    if (typeof value !== 'object' || !value) return value;
    return Object.fromEntries(
      Object.entries(value).map(([field, inner]) => [
        field.includes('@') ? this.replaceIn(field) : field,
        this.replace(inner),
      ]),
    );
  }

  private replaceIn(text: string): string {
    if (!this.pattern) return text;
    return text
      .normalize('NFC')
      .replace(this.pattern, (detail) => this.standIns.get(keyOf(detail)) ?? '[redacted]');
  }

  private search(value: unknown, parent = '', field = ''): void {
    if (Array.isArray(value)) for (const item of value) this.search(item, parent, field);
    else if (typeof value === 'object' && value) {
      for (const [name, inner] of Object.entries(value)) {
        if (name.includes('@')) this.search(name);
        this.search(inner, field, name);
      }
    } else if (typeof value === 'string' || typeof value === 'number') {
      const kind = isSecretName(field)
        ? '[secret]'
        : PERSONAL_FIELDS.find(([name]) => name.test(`${parent}.${field}`))?.[1];
      if (typeof value === 'string')
        stripPersonalDetails(value, this.customer, (...found) => this.add(...found));
      if (kind) this.add(String(value), kind);
    }
  }

  private add(found: string, kind: Kind): void {
    // "#1001" is also written "1001", and a name in parts.
    const details = kind === '[name]' ? partsOfName(found) : [found.replace(/^#/, '')];
    for (const detail of details.filter(({ length }) => length > 1)) {
      this.spellings.add(detail.normalize('NFC')).add(withoutAccents(detail));
      this.standIns.getOrInsertComputed(keyOf(detail), () => this.invent(detail, kind));
    }
  }

  /** Numbers keep their shape, so that they still fit a tool's schema. */
  private invent(detail: string, kind: Kind): string {
    const count = (this.counts.get(kind) ?? 0) + 1;
    this.counts.set(kind, count);
    switch (kind) {
      case '[email]':
        return `customer${count}@example.com`;
      case '[link]':
        return `https://example.com/link-${count}`;
      case '[address]':
        return /\d/.test(detail) ? `${count} Example Street` : `Exampleton ${count}`;
      case '[name]':
        return (
          NAMES.filter((name) => !keyOf(this.customer.name ?? '').includes(keyOf(name)))[count - 1] ??
          `Person${count}`
        );
      case '[phone]':
        return this.otherDigits(detail, PHONE_DIGITS);
      case '[secret]':
        return this.otherDigits(detail).replace(/\p{L}/gu, (letter) => randomLetter(letter));
      default:
        return this.otherDigits(detail);
    }
  }

  /** Replaces the last digits. Equal digits get equal stand-ins, and different ones different. */
  private otherDigits(detail: string, last = Infinity): string {
    const all = detail.match(/\p{Nd}/gu) ?? [];
    const real = all.slice(-last).join('');
    const made = Array.from(this.digits.getOrInsertComputed(real, () => this.inventDigits(real)));
    let kept = all.length - made.length;
    return detail.replace(/\p{Nd}/gu, (digit) => (kept-- > 0 ? digit : (made.shift() ?? '')));
  }

  private inventDigits(real: string): string {
    const taken = new Set([real, ...this.digits.values()]);
    const draw = (): string => Array.from(real, () => randomInt(1, 10)).join('');
    // With few digits, every stand-in may be taken.
    return Array.from({ length: 20 }, draw).find((digits) => !taken.has(digits)) ?? draw();
  }
}

/** From a to f, which fits a hexadecimal id too. */
function randomLetter(like: string): string {
  const letter = randomInt(10, 16).toString(16);
  return like === like.toLowerCase() ? letter : letter.toUpperCase();
}
