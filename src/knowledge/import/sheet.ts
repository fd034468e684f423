import { CsvError, parse } from 'csv-parse/sync';
import { Unreadable } from './formats.js';

const DELIMITERS = [',', ';', '\t', '|'];
/** Spreadsheets often have a title and a few notes above the header. */
const HEADER_WITHIN_ROWS = 20;

export interface Layout<Column extends string> {
  /** The names that each column goes by, the surest first, in lower case and with letters only. */
  columns: Record<Column, RegExp[]>;
  required: NoInfer<Column>[];
  maxRows: number;
}

export interface SheetRow<Column extends string> {
  line: number;
  /** Without the cells that are empty. */
  values: Partial<Record<Column, string>>;
}

export interface Sheet<Column extends string> {
  rows: SheetRow<Column>[];
  /** Each column's name as the file has it. */
  headings: Partial<Record<Column, string>>;
  ignoredColumns: string[];
}

interface Row {
  cells: string[];
  line: number;
}

interface Header<Column> extends Row {
  delimiter: string;
  places: [Column, number][];
}

function rowsOf(
  text: string,
  delimiter: string,
  options: { to: number; skip_records_with_error?: true },
): Row[] {
  const rows: Row[] = [];
  parse(text, {
    ...options,
    delimiter,
    relax_column_count: true,
    relax_quotes: true,
    trim: true,
    skip_records_with_empty_values: true,
    on_record(cells, { lines }) {
      rows.push({ cells: cells.map((cell) => cell.trim()), line: lines });
      return cells;
    },
  });
  return rows;
}

function placesIn<Column extends string>({ cells }: Row, { columns }: Layout<Column>): [Column, number][] {
  const names = cells.map((cell) =>
    cell
      .normalize('NFKC')
      .toLowerCase()
      .replace(/\P{L}+/gu, ' ')
      .trim(),
  );
  return (Object.keys(columns) as Column[]).flatMap((column): [Column, number][] => {
    const place = columns[column]
      .map((pattern) => names.findIndex((name) => pattern.test(name)))
      .find((index) => index >= 0);
    return place === undefined ? [] : [[column, place]];
  });
}

/** The delimiter is whichever one splits a row into the required column names. */
function findHeader<Column extends string>(text: string, layout: Layout<Column>): Header<Column> {
  for (const delimiter of DELIMITERS) {
    for (const row of rowsOf(text, delimiter, { to: HEADER_WITHIN_ROWS, skip_records_with_error: true })) {
      const places = placesIn(row, layout);
      if (layout.required.every((column) => places.some(([found]) => found === column)))
        return { ...row, places, delimiter };
    }
  }
  const names = new Intl.ListFormat('en-GB').format(layout.required.map((column) => `"${column}"`));
  throw new Unreadable(`has no header row with columns named ${names}`);
}

function valuesOf<Column extends string>(
  { cells, line }: Row,
  header: Header<Column>,
): SheetRow<Column>['values'] {
  if (cells.slice(header.cells.findLastIndex(Boolean) + 1).some(Boolean)) {
    throw new Unreadable(
      `line ${line} has more cells than the header. Put quotes around text that holds "${header.delimiter}"`,
    );
  }
  const values: SheetRow<Column>['values'] = {};
  for (const [column, place] of header.places) if (cells[place]) values[column] = cells[place];
  return values;
}

/** Reads the named columns of a CSV file, as a spreadsheet or a person has saved it. */
export function readSheet<Column extends string>(text: string, layout: Layout<Column>): Sheet<Column> {
  try {
    const header = findHeader(text, layout);
    const { places, cells, delimiter } = header;
    const rows = rowsOf(text, delimiter, { to: HEADER_WITHIN_ROWS + layout.maxRows + 1 }).filter(
      ({ line }) => line > header.line,
    );
    if (rows.length > layout.maxRows) throw new Unreadable(`has more than ${layout.maxRows} rows. Split it`);
    return {
      rows: rows
        // Exports that were joined together repeat their header.
        .filter((row) => places.some(([, place]) => row.cells[place] !== cells[place]))
        .map((row) => ({ line: row.line, values: valuesOf(row, header) }))
        .filter(({ values }) => Object.keys(values).length > 0),
      headings: valuesOf(header, header),
      ignoredColumns: cells.filter((name, index) => name && places.every(([, place]) => place !== index)),
    };
  } catch (error) {
    throw error instanceof CsvError ? new Unreadable(`is not valid CSV (${error.message})`) : error;
  }
}
