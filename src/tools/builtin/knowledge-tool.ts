import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Source } from '../../conversations/entry.js';
import { KnowledgeSearch } from '../../knowledge/search/knowledge-search.js';
import { BuiltinTools } from './builtin-tools.js';
import { defineBuiltin } from './define-builtin.js';

export const SEARCH_KNOWLEDGE_BASE = 'search_knowledge_base';
const NOTHING_FOUND = 'No article matches. Try other words, or tell the customer that you do not know.';

/** The articles that one of this tool's results names. A refusal or an empty result is prose, and names none. */
export function sourcesIn(result: string): Source[] {
  return result.startsWith('[{"article":') ? (JSON.parse(result) as Source[]) : [];
}

@Injectable()
export class KnowledgeTool {
  constructor(builtins: BuiltinTools, knowledge: KnowledgeSearch) {
    builtins.register(
      defineBuiltin({
        name: SEARCH_KNOWLEDGE_BASE,
        title: 'Search knowledge base',
        description:
          'Searches the help articles and FAQs, and returns the best passages. Use it when the passages you were already shown do not answer the question.',
        effect: 'read',
        staysInConversation: true,
        offeredToAll: true,
        input: z.object({
          query: z.string().min(1).describe("Key words or a question, in the articles' language"),
        }),
        async run({ arguments: { query }, config }) {
          const hits = await knowledge.best(config, query);
          const passages = hits.map(({ article, title, passage }) => ({ article, title, passage }));
          return {
            kind: 'succeeded',
            text: hits.length > 0 ? JSON.stringify(passages) : NOTHING_FOUND,
            response: hits,
          };
        },
      }),
    );
  }
}
