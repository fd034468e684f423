import { CsvError, parse } from 'csv-parse/sync';
import { MAX_QUESTIONS_IN_FILE, MAX_TITLE_CHARACTERS } from '../limits.js';
import { Unreadable, type Extracted } from './formats.js';

const DELIMITERS = [',', ';', '\t', '|'];
/** Spreadsheets often have a title and a few notes above the header. */
const HEADER_WITHIN_ROWS = 20;
/** The names that each column goes by, the surest first. */
const QUESTION = [
  /^(?:faq |customer )?(?:questions?|q|frage|pregunta|pergunta|domanda|vraag|вопрос|问题|質問)(?: text)?$/,
  /^(?:title|subject)$/,
];
const ANSWER = [
  /^(?:faq )?(?:answers?|a|antwort|réponse|respuesta|resposta|risposta|antwoord|ответ|答案|回答)(?: text)?$/,
  /^(?:response|reply|body|content)$/,
];

interface Row {
  cells: string[];
  line: number;
}

interface Header extends Row {
  delimiter: string;
  question: number;
  answer: number;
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

function columnsOf({ cells }: Row): Pick<Header, 'question' | 'answer'> | undefined {
  const names = cells.map((cell) =>
    cell
      .normalize('NFKC')
      .toLowerCase()
      .replace(/\P{L}+/gu, ' ')
      .trim(),
  );
  const [question, answer] = [QUESTION, ANSWER].map((patterns) =>
    patterns.map((pattern) => names.findIndex((name) => pattern.test(name))).find((index) => index >= 0),
  );
  return question === undefined || answer === undefined ? undefined : { question, answer };
}

/** The delimiter is whichever one splits a row into the two column names. */
function findHeader(text: string): Header {
  for (const delimiter of DELIMITERS) {
    for (const row of rowsOf(text, delimiter, { to: HEADER_WITHIN_ROWS, skip_records_with_error: true })) {
      const columns = columnsOf(row);
      if (columns) return { ...row, ...columns, delimiter };
    }
  }
  throw new Unreadable('has no header row with columns named "question" and "answer"');
}

function toArticle({ cells, line }: Row, header: Header): Extracted[] {
  const [title, body] = [cells[header.question], cells[header.answer]];
  if (cells.slice(header.cells.findLastIndex(Boolean) + 1).some(Boolean)) {
    throw new Unreadable(
      `line ${line} has more cells than the header. Put quotes around text that holds "${header.delimiter}"`,
    );
  }
  if (!title && !body) return [];
  if (!title || !body)
    throw new Unreadable(
      `line ${line} has no ${title ? 'answer' : 'question'}. Fill it in, or delete the row`,
    );
  // Exports that were joined together repeat their header.
  if (title === header.cells[header.question] && body === header.cells[header.answer]) return [];
  return [{ title, body: title.length > MAX_TITLE_CHARACTERS ? `${title}\n\n${body}` : body }];
}

/** One article for each row of a spreadsheet of questions and answers. */
export function readQuestions(text: string): Extracted[] {
  try {
    const header = findHeader(text);
    const rows = rowsOf(text, header.delimiter, {
      to: HEADER_WITHIN_ROWS + MAX_QUESTIONS_IN_FILE + 1,
    }).filter(({ line }) => line > header.line);
    if (rows.length > MAX_QUESTIONS_IN_FILE)
      throw new Unreadable(`has more than ${MAX_QUESTIONS_IN_FILE} rows. Split it`);
    return rows.flatMap((row) => toArticle(row, header));
  } catch (error) {
    throw error instanceof CsvError ? new Unreadable(`is not valid CSV (${error.message})`) : error;
  }
}
