import type { Profile } from '../customers/customer.js';

export type Placeholder =
  `[${'email' | 'link' | 'account' | 'card' | 'number' | 'address' | 'phone' | 'name'}]`;
type Rule = [pattern: RegExp, placeholder: Placeholder];

const STREET_KINDS =
  'street|st|avenue|ave|road|rd|boulevard|blvd|lane|ln|drive|dr|court|ct|place|pl|square|sq|terrace|close|crescent|parkway|pkwy|highway|hwy|circle|way';
const PLAIN_STREET_KINDS = 'street|st|avenue|ave|road|rd|boulevard|blvd|lane';
const CAPITALISED = String.raw`\p{Lu}[\p{L}'’.-]{0,30}`;
const HOUSE = String.raw`(?<![\p{L}\p{N}])\d{1,5}[A-Za-z]?`;
const UNIT = String.raw`(?:,? (?:[Aa]pt|[Aa]partment|[Ss]uite|[Uu]nit|[Ff]lat|#)\.? ?#?\w{1,6})?`;
const BRITISH_POSTCODE = String.raw`[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}`;
/** The town, region and postcode that may follow a street. */
const LOCALITY = String.raw`(?:,\s(?:\d{4,5} )?${CAPITALISED}(?: ${CAPITALISED}){0,2}(?<!\.)){0,3}(?:,? \d{5}(?:-\d{4})?)?`;
const eitherCase = (words: string): string =>
  words.replace(/\b[a-z]/g, (first) => `[${first}${first.toUpperCase()}]`);
const street = (pattern: string): Rule => [new RegExp(pattern + UNIT + LOCALITY, 'gu'), '[address]'];

/** Every repetition is bounded, so the time is linear in the text. Earlier rules take what later ones would cut up. */
const CONTACTS: Rule[] = [
  [/[\p{L}\p{N}._%+'-]{1,64}@[\p{L}\p{N}-]{1,63}(?:\.[\p{L}\p{N}-]{1,63}){1,8}/gu, '[email]'],
  // A link with a query or a long number in it may sign someone in, or track their parcel.
  [/https?:\/\/\S{0,300}?(?:[?#]\S{0,50}=|\d{4}|[\da-f]{16})\S*/gi, '[link]'],
];

const SHAPES: Rule[] = [
  [/\b[A-Z]{2}\d{2}(?: ?[A-Z\d]{4}){3,7}(?: ?[A-Z\d]{1,3})?\b/g, '[account]'],
  [/(?<![\d+])\d(?:[ -]?\d){12,18}(?!\d)/g, '[card]'],
  [
    /(?<=(?:ending|ends|last (?:four|4)(?: digits)?)(?: in| with| are| is|:)? |[*•x]{2} ?)\d{4}\b/gi,
    '[card]',
  ],
  [/(?<=\b(?:cvv|cvc|pin|security code)(?: is|:)? )\d{3,6}\b/gi, '[number]'],
  street(
    String.raw`${HOUSE},? (?:(?:${CAPITALISED}|\d{1,3}(?:st|nd|rd|th)) ){1,4}(?:${eitherCase(STREET_KINDS)})\b`,
  ),
  street(
    String.raw`${HOUSE} (?:\p{L}{2,30} ){1,2}(?:${PLAIN_STREET_KINDS}|${PLAIN_STREET_KINDS.toUpperCase()})\b`,
  ),
  street(
    String.raw`${HOUSE},? (?:${eitherCase('rue|avenue|boulevard|chemin|allée')})(?: \p{Ll}{1,3}){0,2}(?: ${CAPITALISED}){1,3}`,
  ),
  street(
    String.raw`(?:\p{Lu}[\p{L}-]{1,30} ?(?:${eitherCase('straße|strasse|str\\.|weg|platz|gasse|straat|gatan')})|(?:Calle|Avenida|Rua|Via|Piazza)(?: [\p{L}.]{1,30}){1,4},?) \d{1,4}[a-z]?\b`,
  ),
  [new RegExp(String.raw`\b(?:${BRITISH_POSTCODE}|[Pp]\.? ?[Oo]\.? [Bb]ox \d{1,6})\b`, 'g'), '[address]'],
  [
    /(?<=\b(?:order|invoice|booking|tracking|ticket|reference|account)(?: (?:number|no\.?|id|code))?(?: is|:)? )#?(?=[\w-]{0,40}\d)[\w-]{2,40}(?![\w-]| (?:days|hours|items))/gi,
    '[number]',
  ],
  [
    /(?<![\p{sc=Latin}\d-])(?!\d{4}-\d\d-\d\d\b|\d\d[.-]\d\d[.-]\d{4}\b)\+?\(?\p{Nd}(?:[ ().-]{0,2}\p{Nd}){6,14}(?![\w-])/gu,
    '[phone]',
  ],
  [
    /#[A-Z-]{0,6}\d{3}[\w-]{0,40}|(?<![\w$€£-])(?!\d{4}-\d\d-\d\d\b)(?=[\w-]{0,40}\d{5}|[A-Z_-]{1,8}\d{4})[\w-]{5,64}/gi,
    '[number]',
  ],
];

/** In scripts without spaces, a name has no boundary to look for. */
const WORD_LETTER = String.raw`[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{N}]`;
export const withoutAccents = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/\p{Mn}/gu, '')
    .normalize('NFC');

/** Matches any of the values as whole words, whatever their case. An earlier value wins. */
export function anyOf(values: string[]): RegExp {
  const escaped = values.map((value) => RegExp.escape(value));
  return new RegExp(String.raw`(?<!${WORD_LETTER})(?:${escaped.join('|')})(?!${WORD_LETTER})`, 'giu');
}

export const partsOfName = (name = ''): string[] => name.split(/[\s,.-]+/);

function known(values: (string | undefined)[], placeholder: Placeholder): Rule[] {
  const spellings = values.flatMap((value) =>
    value && value.length > 1 ? [value.normalize('NFC'), withoutAccents(value)] : [],
  );
  return spellings.length > 0 ? [[anyOf(spellings), placeholder]] : [];
}

/**
 * Replaces the customer's known name and identifiers, and whatever is shaped like an email, phone, card, order
 * number or street address, with placeholders such as `[email]`. Other people's names are not found.
 */
export function stripPersonalDetails(
  text: string,
  customer: Omit<Profile, 'verified'>,
  onFound?: (detail: string, kind: Placeholder) => void,
): string {
  const { name, email, phone, external_id } = customer;
  const rules = [
    ...CONTACTS,
    ...known([email], '[email]'),
    ...known([phone], '[phone]'),
    ...SHAPES,
    ...known([external_id], '[number]'),
    ...known([name, ...partsOfName(name)], '[name]'),
  ];
  return rules.reduce(
    (rest, [pattern, placeholder]) =>
      rest.replace(pattern, (detail) => {
        onFound?.(detail, placeholder);
        return placeholder;
      }),
    text.normalize('NFC'),
  );
}
