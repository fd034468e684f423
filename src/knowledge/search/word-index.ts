import { passagesOf, type Span } from './passages.js';
import { withoutFiller } from './small-talk.js';
import { neighboursOf, termsOf } from './terms.js';

export interface Text {
  slug: string;
  title: string;
  body: string;
}

export interface Match {
  article: Text;
  span: Span;
  score: number;
}

interface Indexed extends Text {
  number: number;
  terms: number;
  passages: number;
  removed: boolean;
}

/** BM25's k1: how long repeating a word keeps counting. A whole article repeats its subject more often. */
const PASSAGE_K1 = 1.2;
const ARTICLE_K1 = 3;
const LENGTH_EFFECT = 0.75;
const ARTICLE_WEIGHT = 0.5;
const PHRASE_WEIGHT = 1.5;
/** How many of the best matches are read again for the query's phrases. */
const REREAD = 20;
/** A posting is one number: the passage's number times this, plus how often the term occurs in it. */
const COUNTS = 32;
const MAX_QUERY_TERMS = 128;

const rarity = (holders: number, total: number): number =>
  Math.log(1 + (total - holders + 0.5) / (holders + 0.5));

function saturation(count: number, relativeLength: number, k1: number): number {
  return (count * (k1 + 1)) / (count + k1 * (1 - LENGTH_EFFECT + LENGTH_EFFECT * relativeLength));
}

/** Sorting the bare scores first spares sorting a match for every article. */
function highest(matches: Match[], count: number): Match[] {
  const lowest = new Float64Array(matches.map(({ score }) => score)).sort().at(-count) ?? 0;
  return matches
    .filter(({ score }) => score >= lowest)
    .sort((a, b) => b.score - a.score)
    .slice(0, count);
}

/** One project's approved articles, in memory. A passage scores by BM25, its article's BM25 and shared phrases. */
export class WordIndex {
  private readonly bySlug = new Map<string, Indexed>();
  private readonly postings = new Map<string, number[]>();
  private readonly passages: (Span & { article: Indexed; terms: number })[] = [];
  private articlesAdded = 0;
  private livePassages = 0;
  private liveTerms = 0;

  get size(): number {
    return this.passages.length;
  }

  /** Removed passages are only marked, so an index that is mostly those should be built afresh. */
  get isWasteful(): boolean {
    return this.size > 2 * this.livePassages + 1000;
  }

  find(slug: string): Text | undefined {
    return this.bySlug.get(slug);
  }

  add({ slug, title, body }: Text): void {
    this.remove(slug);
    const article: Indexed = {
      slug,
      title,
      body,
      number: this.articlesAdded++,
      terms: 0,
      passages: 0,
      removed: false,
    };
    // The title counts twice, in every passage.
    const titleTerms = termsOf(`${title} ${title}`);
    for (const { start, end } of passagesOf(body)) {
      const terms = titleTerms.concat(termsOf(body.slice(start, end)));
      for (const term of terms) this.post(term, this.passages.length);
      this.passages.push({ start, end, article, terms: terms.length });
      article.terms += terms.length;
      article.passages++;
    }
    this.bySlug.set(slug, article);
    this.livePassages += article.passages;
    this.liveTerms += article.terms;
  }

  remove(slug: string): void {
    const article = this.bySlug.get(slug);
    if (!article) return;
    Object.assign(article, { removed: true, body: '' });
    this.bySlug.delete(slug);
    this.livePassages -= article.passages;
    this.liveTerms -= article.terms;
  }

  /** Best first, one match an article. */
  search(message: string, limit: number): Match[] {
    const query = withoutFiller(message);
    const passageScores = new Float32Array(this.passages.length);
    const articleScores = new Float32Array(this.articlesAdded);
    const lists = [...new Set(termsOf(query))]
      .map((term) => this.postings.get(term))
      .filter((list) => list !== undefined);
    const rarest = lists.sort((a, b) => a.length - b.length).slice(0, MAX_QUERY_TERMS);
    for (const postings of rarest) this.score(postings, passageScores, articleScores);

    const matches = highest(this.bestOfEachArticle(passageScores, articleScores), Math.max(limit, REREAD));
    const phrases = neighboursOf(query);
    for (const match of matches.slice(0, REREAD))
      match.score += PHRASE_WEIGHT * this.phraseScore(match, phrases);
    return highest(matches, limit);
  }

  private bestOfEachArticle(passageScores: Float32Array, articleScores: Float32Array): Match[] {
    const best: Match[] = [];
    this.passages.forEach((span, number) => {
      const own = passageScores[number] ?? 0;
      if (own === 0) return;
      const { article } = span;
      const score = own + ARTICLE_WEIGHT * (articleScores[article.number] ?? 0);
      const last = best.at(-1);
      if (last?.article !== article) best.push({ article, span, score });
      else if (score > last.score) Object.assign(last, { span, score });
    });
    return best;
  }

  /** Two words that stand side by side in both the query and the passage count as much as the commoner one. */
  private phraseScore({ article, span }: Match, phrases: Set<string>): number {
    const held = neighboursOf(article.title).union(neighboursOf(article.body.slice(span.start, span.end)));
    let score = 0;
    for (const phrase of held.intersection(phrases)) {
      const holders = phrase.split(' ').map((term) => this.postings.get(term)?.length ?? 0);
      score += rarity(Math.max(...holders), this.size);
    }
    return score;
  }

  private post(term: string, passage: number): void {
    const postings = this.postings.get(term);
    const first = passage * COUNTS + 1;
    if (!postings) return void this.postings.set(term, [first]);
    const last = postings.at(-1) ?? 0;
    if (last < first) postings.push(first);
    else if (last % COUNTS < COUNTS - 1) postings[postings.length - 1] = last + 1;
  }

  /** Adds one term's share. An article's postings lie side by side, which gives its count as a whole. */
  private score(postings: number[], passageScores: Float32Array, articleScores: Float32Array): void {
    const holders: Indexed[] = [];
    const counts: number[] = [];
    let passagesHolding = 0;
    for (const posting of postings) {
      const article = this.passages[Math.floor(posting / COUNTS)]?.article;
      if (!article || article.removed) continue;
      passagesHolding++;
      if (holders.at(-1) !== article) {
        holders.push(article);
        counts.push(0);
      }
      counts.push((counts.pop() ?? 0) + (posting % COUNTS));
    }

    const passageWeight = rarity(passagesHolding, this.livePassages);
    const meanPassage = this.liveTerms / this.livePassages;
    for (const posting of postings) {
      const number = Math.floor(posting / COUNTS);
      const passage = this.passages[number];
      if (!passage || passage.article.removed) continue;
      const share = passageWeight * saturation(posting % COUNTS, passage.terms / meanPassage, PASSAGE_K1);
      passageScores[number] = (passageScores[number] ?? 0) + share;
    }

    const articleWeight = rarity(holders.length, this.bySlug.size);
    const meanArticle = this.liveTerms / this.bySlug.size;
    holders.forEach(({ number, terms }, index) => {
      const share = articleWeight * saturation(counts[index] ?? 0, terms / meanArticle, ARTICLE_K1);
      articleScores[number] = (articleScores[number] ?? 0) + share;
    });
  }
}
