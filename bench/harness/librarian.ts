import type { Responder } from './mocks.js';
import type { Step } from './script.js';

export interface Article {
  id: string;
  title: string;
  body: string;
}

export interface Question {
  question: string;
  relevant: string[];
}

interface ModelRequest {
  messages: { role: string; content: string | { text?: string }[] | null }[];
  tools?: { function: { name: string; parameters: { required?: string[] } } }[];
}

export const FOUND = 'The help page answers that.';
export const NOT_FOUND = 'I could not find that.';
const PHRASE_WORDS = 8;

/** Only letters and digits count, so quoting, escaping and spacing make no difference. */
function phrasesOf(text: string): string[] {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.slice(PHRASE_WORDS - 1).map((_, start) => words.slice(start, start + PHRASE_WORDS).join(' '));
}

const textOf = ({ content }: ModelRequest['messages'][number]): string =>
  Array.isArray(content) ? content.map(({ text }) => text).join('\n') : (content ?? '');

/** A model that answers once the right article is in its prompt, and otherwise searches once. */
export class Librarian implements Responder {
  /** The search tool's answer to each question. */
  readonly results = new Map<string, string>();
  /** Null for a phrase that several articles share, which shows none of them to be present. */
  private readonly articleByPhrase = new Map<string, string | null>();

  constructor(
    articles: Article[],
    private readonly questions: Question[],
  ) {
    for (const { id, body } of articles) {
      for (const phrase of new Set(phrasesOf(body))) {
        this.articleByPhrase.set(phrase, this.articleByPhrase.has(phrase) ? null : id);
      }
    }
  }

  model(request: Buffer): Step {
    const { messages, tools = [] } = JSON.parse(request.toString()) as ModelRequest;
    const { question, relevant } = this.askedIn(messages.filter(({ role }) => role === 'user').map(textOf));
    const present = phrasesOf(messages.map(textOf).join('\n')).map((phrase) =>
      this.articleByPhrase.get(phrase),
    );
    if (relevant.some((id) => present.includes(id))) return { text: FOUND, calls: [] };
    if (messages.some(({ role }) => role === 'tool')) return { text: NOT_FOUND, calls: [] };

    const search = tools.find((tool) => tool.function.name.includes('search'))?.function;
    const parameter = search?.parameters.required?.[0];
    if (!search || !parameter) throw new Error('The model was offered no search tool.');
    return { text: null, calls: [{ name: search.name, arguments: { [parameter]: question }, result: '' }] };
  }

  tool(_conversation: string, _name: string, input: unknown): string {
    const result = this.results.get((input as { query: string }).query);
    if (result === undefined) throw new Error('A search came for something that no one asked.');
    return result;
  }

  /** Passages may follow the question, after a blank line. */
  private askedIn(texts: string[]): Question {
    const asked = this.questions.find(({ question }) =>
      texts.some((text) => text === question || text.startsWith(`${question}\n\n`)),
    );
    if (!asked) throw new Error('The prompt holds none of the questions.');
    return asked;
  }
}
