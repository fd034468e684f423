import { ConversationStore } from '../conversations/conversation-store.js';
import { CustomerData } from '../customers/customer-data.js';
import { Feature } from '../platform/feature.js';
import { ArticleStore } from './article-store.js';
import { Articles } from './articles.js';
import { Imports } from './import/imports.js';
import { KnowledgeController } from './knowledge.controller.js';
import { Resolutions } from './resolutions.js';
import { Embeddings } from './search/embeddings.js';
import { Indexes } from './search/indexes.js';
import { KnowledgeSearch } from './search/knowledge-search.js';

@Feature({
  services: [Articles, ArticleStore, Embeddings, Imports, Indexes, KnowledgeSearch, Resolutions],
  controllers: [KnowledgeController],
})
export class KnowledgeModule {
  constructor(store: ConversationStore, data: CustomerData, resolutions: Resolutions) {
    data.addSection('draft_resolutions', (sql, _project, customer) => resolutions.draftsOf(sql, customer));
    store.onEvent(async (conversation, event) => {
      if (event.kind !== 'status' || conversation.row.simulated) return;
      const { status, previous } = event.content;
      if (status === 'resolved' && previous === 'human') await resolutions.draft(conversation);
    });
  }
}
