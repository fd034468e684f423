/** Reads a catalog from a CSV file. What could mean two things is refused, never guessed. */
import { textOf } from '../knowledge/import/decode.js';
import { Unreadable } from '../knowledge/import/formats.js';
import { readSheet, type SheetRow } from '../knowledge/import/sheet.js';
import { decimalsOf, isCurrency, symbolOf } from '../platform/currency.js';
import { newProductSchema, type ImportOptions, type NewProduct } from './product.schema.js';

const MAX_PRODUCTS = 20_000;
const MAX_NUMBER_CHARACTERS = 40;

const COLUMNS = {
  sku: [/^(?:variant |product |item )?sku$/, /^(?:product|item) (?:code|id|number)$/, /^(?:code|id)$/],
  name: [/^(?:product |item )?(?:name|title)$/, /^(?:product|item)$/],
  description: [/^(?:product |item )?description$/],
  price: [/^(?:variant |unit |regular )?price(?: in)?(?: \p{L}{3})?$/u],
  currency: [/^currency(?: code)?$/],
  stock: [
    /^(?:stock|inventory)(?: level| quantity| qty)?$/,
    /^(?:in stock|on hand|quantity|qty|variant inventory qty)$/,
  ],
};
type Values = SheetRow<keyof typeof COLUMNS>['values'];

/** Thousands, or the lakhs of India. */
const NOTATIONS = {
  point: /^(\d*|[1-9]\d{0,2}(?:(?:[,\s'’]\d{3})+|(?:,\d\d)+,\d{3}))(?:\.(\d+))?$/,
  comma: /^(\d*|[1-9]\d{0,2}(?:[.\s'’]\d{3})+)(?:,(\d+))?$/,
};

/** `isWhole` says that it can have no decimals, so that 1,200 is not in doubt. */
function readNumber(
  column: string,
  text: string,
  isWhole: boolean,
  decimal: ImportOptions['decimal'],
): number {
  const readings = (decimal ? [NOTATIONS[decimal]] : Object.values(NOTATIONS)).flatMap((notation) => {
    const [found, whole = '', fraction = '0'] = notation.exec(text) ?? [];
    return found ? Number(`${whole.replace(/\D/g, '')}.${fraction}`) : [];
  });
  const [first, second = first] = readings;
  if (first === undefined || second === undefined)
    throw new Unreadable(`${column} "${text}" is not a plain number, such as 1200 or 12.50`);
  if (first === second || isWhole) return Math.max(first, second);
  throw new Unreadable(
    `${column} "${text}" could be ${first} or ${second}. Add decimal=point or decimal=comma`,
  );
}

function codesIn(text: string): string[] {
  return (text.toUpperCase().match(/(?<![A-Z])[A-Z]{3}(?![A-Z])/g) ?? []).filter(isCurrency);
}

function readPrice(
  values: Values,
  heading: string,
  options: ImportOptions,
): { price: number; currency: string } {
  const text = values.price?.normalize('NFKC');
  if (!text) throw new Unreadable('price is empty');
  const parts =
    text.length <= MAX_NUMBER_CHARACTERS &&
    /^([\p{L}\p{Sc}]*)\s*([\d.,](?:.*\d)?)\s*([\p{L}\p{Sc}]*)$/u.exec(text);
  if (!parts)
    throw new Unreadable(
      `price "${text.slice(0, MAX_NUMBER_CHARACTERS)}" is not a plain number, such as 12.50`,
    );
  const [, before = '', digits = '', behind = ''] = parts;

  const [currency = options.currency, ...others] = [
    values.currency?.toUpperCase() ?? [],
    codesIn(text),
    codesIn(heading),
  ].flat();
  if (!currency)
    throw new Unreadable('no currency is named. Add a currency column, or an option such as currency=USD');
  if (!isCurrency(currency)) throw new Unreadable(`currency "${currency}" is not a code such as EUR`);
  const marks = [before, behind, ...others, ...(heading.match(/\p{Sc}/gu) ?? [])];
  const stray = marks.find((mark) => mark && mark.toUpperCase() !== currency && mark !== symbolOf(currency));
  if (stray) throw new Unreadable(`price "${text}" is marked "${stray}", but its currency is ${currency}`);
  return { price: readNumber('price', digits, decimalsOf(currency) === 0, options.decimal), currency };
}

function readProduct(values: Values, priceHeading: string, options: ImportOptions): NewProduct {
  const { sku, name, description, stock } = values;
  if (!sku || !name) throw new Unreadable(`${sku ? 'name' : 'sku'} is empty. Fill it in, or delete the row`);
  const { data, error } = newProductSchema.safeParse({
    sku,
    name: name.replace(/\s+/g, ' '),
    description,
    ...readPrice(values, priceHeading, options),
    stock: stock && readNumber('stock', stock.normalize('NFKC'), false, options.decimal),
  });
  if (data) return data;
  throw new Unreadable(error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('; '));
}

export function readProducts(
  bytes: Buffer,
  options: ImportOptions,
): { products: NewProduct[]; ignoredColumns: string[] } {
  const text = textOf({ name: 'products.csv', bytes, charset: options.charset });
  const { rows, headings, ignoredColumns } = readSheet(text, {
    columns: COLUMNS,
    required: ['sku', 'name', 'price'],
    maxRows: MAX_PRODUCTS,
  });
  if (rows.length === 0) throw new Unreadable('has no rows below its header');
  const lines = new Map<string, number>();
  const products = rows.map(({ line, values }) => {
    try {
      const product = readProduct(values, headings.price ?? '', options);
      const earlier = lines.get(product.sku);
      if (earlier) throw new Unreadable(`sku "${product.sku}" is on line ${earlier} too`);
      lines.set(product.sku, line);
      return product;
    } catch (error) {
      throw error instanceof Unreadable ? new Unreadable(`line ${line}: ${error.message}`) : error;
    }
  });
  return { products, ignoredColumns };
}
