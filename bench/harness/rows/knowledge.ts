import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { Bench } from '../bench.js';
import type { Chat, Contender } from '../contender.js';
import { prose, times } from '../generated.js';
import type { Http } from '../http.js';
import { FOUND, Librarian, NOT_FOUND, type Article, type Question } from '../librarian.js';
import type { AgentDefinition, ToolDefinition } from '../peer-protocol.js';
import { atLeast, ratio, type Finding } from '../report.js';
import { readLines } from '../script.js';
import { figures, interleave, sum, timed, type Figures } from '../statistics.js';

/** Few enough that the time is the model's and the contender's, and not a queue's. */
const AT_ONCE = 4;
const PASSAGES = 5;

const SEARCH: ToolDefinition = {
  name: 'search_knowledge',
  description: 'Searches the help articles',
  effect: 'read',
  parameters: { type: 'object', properties: { query: { type: 'string' } }, required: ['query'] },
};
const HELP: AgentDefinition = {
  slug: 'help',
  instructions: 'Answer from the help articles.',
  tools: [SEARCH],
};
const UP_FRONT: AgentDefinition = { ...HELP, slug: 'help-up-front', searchFirst: SEARCH.name };
export const KNOWLEDGE_PEER_AGENTS = [HELP, UP_FRONT];

interface Library {
  articles: Article[];
  questions: Question[];
}

interface Answer {
  ms: number;
  found: boolean;
}

/** Each article has words of its own, so every question is easy. */
export function generateLibrary(): Library {
  const articles = times(100, (n) => {
    const vocabulary = times(12, (word) => `topic${n}term${word}`);
    return { id: `article-${n}`, title: prose(n, 3, vocabulary), body: prose(n, 400, vocabulary) };
  });
  return {
    articles,
    questions: articles.map(({ id, title }) => ({ question: `${title}?`, relevant: [id] })),
  };
}

async function readLibrary(folder: string): Promise<Library> {
  const questions = await readLines<Question>(join(folder, 'questions.jsonl'));
  return {
    articles: await readLines<Article>(join(folder, 'articles.jsonl')),
    // The model knows a question by its text, so a text that was asked twice counts once, with both labels.
    questions: [...Map.groupBy(questions, ({ question }) => question.trim())].map(([question, same]) => ({
      question,
      relevant: same.flatMap(({ relevant }) => relevant),
    })),
  };
}

export async function putArticles(api: Http, articles: Article[]): Promise<void> {
  for (const { id, title, body } of articles) {
    await api.send('PUT', `/v1/knowledge/articles/${id}`, { title, body, status: 'approved' });
  }
}

/** The peers' tool gets Countersign's own results, fetched beforehand, so their searching costs them nothing. */
async function stock(bench: Bench, { articles, questions }: Library): Promise<Librarian> {
  const api = await bench.countersign.addAgent({ ...HELP, tools: [] });
  await putArticles(api, articles);
  const librarian = new Librarian(articles, questions);
  for (const { question } of questions) {
    const path = `/v1/knowledge/search?limit=${PASSAGES}&q=${encodeURIComponent(question)}`;
    const { data } = await api.send<{ data: { title: string; passage: string }[] }>('GET', path);
    librarian.results.set(question, data.map(({ title, passage }) => `${title}\n${passage}`).join('\n\n'));
  }
  return librarian;
}

async function ask(
  bench: Bench,
  contender: Contender,
  agent: string,
  questions: Question[],
): Promise<Answer[]> {
  const unasked = questions.values();
  const chats: Chat[] = [];
  const answers: Answer[] = [];
  const lane = async (): Promise<void> => {
    for (const { question } of unasked) {
      const chat = contender.open(agent, randomUUID());
      chats.push(chat);
      const reply = chat.say(question).finally(() => bench.mocks.throwIfFaulty());
      const ms = await timed(() => reply);
      const text = await reply;
      if (text !== FOUND && text !== NOT_FOUND)
        throw new Error(`${contender.name} replied ${JSON.stringify(text)}.`);
      answers.push({ ms, found: text === FOUND });
    }
  };
  await Promise.all(times(AT_ONCE, lane));
  await bench.end(chats);
  return answers;
}

export async function knowledge(bench: Bench): Promise<Finding[]> {
  const { options, mocks } = bench;
  const library =
    typeof options.knowledge === 'string' ? await readLibrary(options.knowledge) : generateLibrary();
  const stride = Math.ceil(library.questions.length / options.questions);
  const questions = library.questions.filter((_, index) => index % stride === 0);
  const entrants = bench.contenders.flatMap((contender) =>
    (contender === bench.countersign ? [HELP] : KNOWLEDGE_PEER_AGENTS).map(({ slug }) => ({
      name: `${slug} ${contender.name}`,
      ask: (some: Question[]) => ask(bench, contender, slug, some),
    })),
  );

  let round = 0;
  const results = await mocks.answering(await stock(bench, { ...library, questions }), async () => {
    for (const entrant of entrants) await entrant.ask(questions.slice(0, options.warmUp * AT_ONCE));
    return mocks.atPace({ modelMs: options.modelMs, restMs: 0 }, () =>
      interleave(entrants, options.rounds, () => {
        const share = questions.filter((_, index) => index % options.rounds === round);
        round++;
        return (entrant) => entrant.ask(share);
      }),
    );
  });

  // A mean, because a question takes either one model call or two, and a median would see only one kind.
  const meanOf = ({ slug }: AgentDefinition, value: (answer: Answer) => number): Figures => {
    const means = figures(results, (rounds) => sum(rounds.flat().map(value)) / questions.length);
    const names = bench.contenders.map(({ name }) => name).filter((name) => `${slug} ${name}` in means);
    return Object.fromEntries(names.map((name) => [name, means[`${slug} ${name}`]]));
  };
  const time = meanOf(HELP, ({ ms }) => ms);
  const peers = Object.keys(time).filter((name) => name !== bench.countersign.name);
  return [
    {
      measure: `Mean time to answer ${questions.length} questions, ms`,
      figures: time,
      targets: peers.map((peer) => atLeast(1.5, `x as fast as ${peer}`, ratio(time[peer], time.countersign))),
    },
    { measure: '  given passages up front, ms', figures: meanOf(UP_FRONT, ({ ms }) => ms) },
    { measure: '  right article found, %', figures: meanOf(HELP, ({ found }) => (found ? 100 : 0)) },
  ];
}
