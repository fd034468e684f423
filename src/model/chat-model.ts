import { log } from '../platform/log.js';
import type { Settings } from '../platform/settings.js';
import { expectsSingleSystemMessage, type Quirk, quirkRevealedBy, requestBody } from './dialect.js';
import { CONTEXT_LENGTH } from './failure.js';
import type { ModelServer } from './model-server.js';
import type { ModelRequest, ModelResult, ModelUsage } from './model.js';
import { renderPrompt } from './prompt/render.js';

const MAX_SHRINKS = 3;

/** One model on one server. It asks again only with a request changed to meet the server's complaint. */
export class ChatModel {
  /** Until this time, by `performance.now()`, the fallback model is asked first. */
  restsUntil = 0;
  private readonly quirks = new Set<Quirk>();
  private readonly budget: number;

  constructor(
    private readonly server: ModelServer,
    private readonly name: string,
    { env }: Settings,
  ) {
    this.budget = env.COUNTERSIGN_PROMPT_TOKENS;
    if (env.COUNTERSIGN_SINGLE_SYSTEM_MESSAGE ?? expectsSingleSystemMessage(server.baseUrl, name)) {
      this.quirks.add('single_system_message');
    }
  }

  async complete(request: ModelRequest): Promise<ModelResult> {
    const usage: ModelUsage[] = [];
    const quirks = new Set(this.quirks);
    let prompt = renderPrompt(request.prompt, this.budget);
    let shrinks = 0;
    while (true) {
      const body = requestBody(this.name, prompt, quirks);
      const { answer, complaint, usage: spent } = await this.server.chat(this.name, body, request);
      usage.push(spent);
      if (answer.kind === 'answer') this.remember(quirks);

      if (spent.outcome === CONTEXT_LENGTH && shrinks++ < MAX_SHRINKS) {
        const smaller = renderPrompt(request.prompt, this.budget, prompt.conversationTokens / 2);
        if (smaller.conversationTokens >= prompt.conversationTokens) return { ...answer, usage };
        log.warn({ model: this.name }, 'The prompt was too long. Lower COUNTERSIGN_PROMPT_TOKENS.');
        prompt = smaller;
      } else {
        const quirk = quirkRevealedBy(complaint, quirks);
        if (!quirk) return { ...answer, usage };
        quirks.add(quirk);
      }
    }
  }

  /** Only what led to an answer is kept, since a complaint may merely quote a customer. */
  private remember(quirks: Set<Quirk>): void {
    for (const quirk of quirks.difference(this.quirks)) {
      this.quirks.add(quirk);
      log.info({ model: this.name, quirk }, 'Adapted requests to the model server');
    }
  }
}
