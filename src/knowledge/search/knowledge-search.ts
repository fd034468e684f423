import { Injectable } from '@nestjs/common';
import type { ProjectConfig } from '../../configuration/project-config.js';
import type { Hit } from '../article.schema.js';
import { hasApprovedArticles } from '../knowledge-base.resource.js';
import { Embeddings, type Neighbour } from './embeddings.js';
import { Indexes } from './indexes.js';
import type { Match, WordIndex } from './word-index.js';

/** The rest of a longer query is ignored. */
const QUERY_CHARACTERS = 2000;
const FUSED_MATCHES = 20;
/** The usual constant of reciprocal rank fusion. */
const RANK_DAMPING = 60;
const PASSAGES_FOR_MODEL = 5;
/** A passage that scores less than this share of the best one would only distract a model. */
const LEAST_SHARE_OF_BEST = 0.4;

@Injectable()
export class KnowledgeSearch {
  constructor(
    private readonly indexes: Indexes,
    private readonly embeddings: Embeddings,
  ) {}

  /** The best passage of each matching approved article, best first. */
  async search(project: ProjectConfig, text: string, limit: number): Promise<Hit[]> {
    if (!hasApprovedArticles(project)) return [];
    const query = text.slice(0, QUERY_CHARACTERS);
    const [index, neighbours] = await Promise.all([
      this.indexes.of(project.id),
      this.embeddings.nearest(project.id, query),
    ]);
    const byWords = index.search(query, Math.max(limit, FUSED_MATCHES));
    const matches = neighbours.length > 0 ? fuse([byWords, byMeaning(index, neighbours)]) : byWords;
    return matches.slice(0, limit).map(({ article, span, score }) => ({
      article: article.slug,
      title: article.title,
      passage: article.body.slice(span.start, span.end).trim(),
      score,
    }));
  }

  /** The few passages that are worth a model's reading. */
  async best(project: ProjectConfig, query: string): Promise<Hit[]> {
    const hits = await this.search(project, query, PASSAGES_FOR_MODEL);
    return hits.filter(({ score }) => score >= LEAST_SHARE_OF_BEST * (hits[0]?.score ?? 0));
  }

  /** Like `best`, for a message that may be no question at all. */
  async forMessage(project: ProjectConfig, message: string): Promise<Hit[]> {
    const { isSmallTalk } = await import('./small-talk.js');
    return isSmallTalk(message.slice(0, QUERY_CHARACTERS)) ? [] : this.best(project, message);
  }
}

function byMeaning(index: WordIndex, neighbours: Neighbour[]): Omit<Match, 'score'>[] {
  return [...Map.groupBy(neighbours, ({ slug }) => slug)].flatMap(([slug, [span]]) => {
    const article = index.find(slug);
    return article && span ? { article, span } : [];
  });
}

/** Merges rankings by rank, since their scores have nothing in common. An article keeps its best-ranked passage. */
function fuse(rankings: Omit<Match, 'score'>[][]): Match[] {
  const votes = rankings
    .flatMap((ranking) => ranking.map((match, rank) => ({ ...match, score: 1 / (RANK_DAMPING + rank + 1) })))
    .sort((a, b) => b.score - a.score);
  return [...Map.groupBy(votes, ({ article }) => article.slug).values()]
    .map((same) => same.reduce((best, other) => ({ ...best, score: best.score + other.score })))
    .sort((a, b) => b.score - a.score);
}
