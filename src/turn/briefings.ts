import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { Conversation } from '../conversations/conversation.js';
import type { Source } from '../conversations/entry.js';
import { isVerified } from '../customers/customer.js';
import { refuseOffer } from '../executions/gate.js';
import { Toolbox } from '../executions/toolbox.js';
import type { Hit } from '../knowledge/article.schema.js';
import { hasApprovedArticles } from '../knowledge/knowledge-base.resource.js';
import { KnowledgeSearch } from '../knowledge/search/knowledge-search.js';
import type { Prompt, PromptItem } from '../model/model.js';
import { MINUTE_MS } from '../platform/time.js';
import { SEARCH_KNOWLEDGE_BASE, sourcesIn } from '../tools/builtin/knowledge-tool.js';

const INTRODUCTION =
  "These passages of the knowledge base may bear on the customer's message. Use those that do, and ignore the rest:";

export interface Briefing {
  facts: Prompt['situation'];
  /** Every article that the model has been shown in this turn. */
  sources?: Source[];
}

/** Searches for the customer's message before the model is asked, which saves most questions a second call. */
@Injectable()
export class Briefings {
  /** Spares the later steps of a turn the search. Another process would find the same passages again. */
  private readonly found = new LRUCache<string, Hit[]>({ max: 1000, ttl: MINUTE_MS });

  constructor(
    private readonly toolbox: Toolbox,
    private readonly knowledge: KnowledgeSearch,
  ) {}

  async for(conversation: Conversation, items: PromptItem[]): Promise<Briefing> {
    if (!hasApprovedArticles(conversation.project)) return { facts: [] };
    const turn = items.slice(items.findLastIndex(({ kind }) => kind === 'reply' || kind === 'human') + 1);
    const hits = this.maySearch(conversation) ? await this.hitsFor(conversation, turn) : [];
    const shown = new Map(
      [...hits, ...turn.flatMap(searchedIn)].map(({ article, title }) => [article, { article, title }]),
    );
    const data = hits.map(({ title, passage }) => `Article: ${title}\n${passage}`).join('\n\n');
    return {
      facts: data ? [{ text: INTRODUCTION, data }] : [],
      sources: shown.size > 0 ? [...shown.values()] : undefined,
    };
  }

  /** A policy that keeps the search tool from this conversation keeps the articles from it too. */
  private maySearch(conversation: Conversation): boolean {
    const ruled = this.toolbox.find(conversation.project, SEARCH_KNOWLEDGE_BASE);
    if (!ruled || refuseOffer(ruled, this.toolbox.settingOf(conversation))) return false;
    const { require_approval, require_verified_customer } = ruled.policy;
    return !require_approval && (!require_verified_customer || isVerified(conversation.customer));
  }

  private async hitsFor({ id, row, project }: Conversation, turn: PromptItem[]): Promise<Hit[]> {
    // Newest first, since a long query is cut at its end.
    const message = turn
      .flatMap((item) => (item.kind === 'customer' ? item.text : []))
      .reverse()
      .join('\n');
    const key = `${id} ${row.customer_seq} ${row.answered_seq}`;
    const hits = this.found.get(key) ?? (await this.knowledge.forMessage(project, message));
    if (!this.found.has(key)) this.found.set(key, hits);
    return hits;
  }
}

function searchedIn(item: PromptItem): Source[] {
  if (item.kind !== 'step') return [];
  const calls = item.message.tool_calls as { function?: { name?: string } }[];
  return item.results.flatMap(({ text }, index) =>
    calls[index]?.function?.name === SEARCH_KNOWLEDGE_BASE ? sourcesIn(text) : [],
  );
}
