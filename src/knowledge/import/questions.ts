import { MAX_QUESTIONS_IN_FILE, MAX_TITLE_CHARACTERS } from '../limits.js';
import { Unreadable, type Extracted } from './formats.js';
import { readSheet } from './sheet.js';

/** The names that each column goes by, the surest first. */
const QUESTION = [
  /^(?:faq |customer )?(?:questions?|q|frage|pregunta|pergunta|domanda|vraag|вопрос|问题|質問)(?: text)?$/,
  /^(?:title|subject)$/,
];
const ANSWER = [
  /^(?:faq )?(?:answers?|a|antwort|réponse|respuesta|resposta|risposta|antwoord|ответ|答案|回答)(?: text)?$/,
  /^(?:response|reply|body|content)$/,
];

/** One article for each row of a spreadsheet of questions and answers. */
export function readQuestions(text: string): Extracted[] {
  const { rows } = readSheet(text, {
    columns: { question: QUESTION, answer: ANSWER },
    required: ['question', 'answer'],
    maxRows: MAX_QUESTIONS_IN_FILE,
  });
  return rows.map(({ line, values: { question: title, answer: body } }) => {
    if (!title || !body)
      throw new Unreadable(
        `line ${line} has no ${title ? 'answer' : 'question'}. Fill it in, or delete the row`,
      );
    return { title, body: title.length > MAX_TITLE_CHARACTERS ? `${title}\n\n${body}` : body };
  });
}
