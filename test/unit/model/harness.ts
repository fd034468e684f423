import { afterAll, afterEach, beforeAll } from '@jest/globals';
import { ModelClient } from '../../../src/model/model-client.js';
import type { ModelRequest, Prompt, PromptItem } from '../../../src/model/model.js';
import { type DemoModel, Settings } from '../../../src/platform/settings.js';
import { type Answer, ScriptedModel } from '../../support/scripted-model.js';

export const customer = (text: string): PromptItem => ({ kind: 'customer', text });

export const step = (id: string, text: string, args = '{}', name = 'lookup'): PromptItem => ({
  kind: 'step',
  message: { content: null, tool_calls: [{ id: 'call_0', function: { name, arguments: args } }] },
  results: [{ id, text }],
});

export const promptOf = (items: PromptItem[], more: Partial<Prompt> = {}): Prompt => ({
  instructions: 'Help the customer.',
  tools: [],
  items,
  situation: [{ text: 'It is noon.' }],
  ...more,
});

/** A stream of exactly these events. Strings are sent as they are. */
export const events = (list: unknown[], ending: 'end' | 'hang' | 'reset' = 'end'): Answer => ({
  send(response) {
    const data = list.map(
      (event) => `data: ${typeof event === 'string' ? event : JSON.stringify(event)}\n\n`,
    );
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.write(data.join(''), () => {
      if (ending === 'end') response.end();
      if (ending === 'reset') response.destroy();
    });
  },
});

export const delta = (fields: object, finish_reason?: string) => ({
  choices: [{ delta: fields, finish_reason }],
});

export function recordingDraft() {
  const draft = {
    text: '',
    everShown: '',
    write(text: string) {
      draft.text += text;
      draft.everShown += text;
    },
    discard() {
      draft.text = '';
    },
  };
  return draft;
}

export async function ask(client: ModelClient, more: Partial<ModelRequest> = {}) {
  const draft = recordingDraft();
  const { signal } = new AbortController();
  const prompt = promptOf([customer('Hello')]);
  return { ...(await client.complete({ project: 'shop', prompt, signal, draft, ...more })), draft };
}

/** Two scripted servers for a test file, and clients that talk to the first. */
export function useModels() {
  const clients: ModelClient[] = [];
  const models = {
    main: new ScriptedModel(),
    other: new ScriptedModel(),
    client(variables: NodeJS.ProcessEnv = {}, demo?: DemoModel) {
      const required = {
        DATABASE_URL: 'unused',
        COUNTERSIGN_ROOT_KEY: 'a-root-key-for-tests',
        COUNTERSIGN_ENCRYPTION_KEYS: 'unused',
      };
      const client = new ModelClient(
        new Settings({ ...required, OPENAI_BASE_URL: models.main.url, ...variables }, demo),
      );
      clients.push(client);
      return client;
    },
    answerTo(answer: Answer) {
      models.main.script(answer);
      return ask(models.client());
    },
  };
  beforeAll(async () => {
    models.main = await ScriptedModel.start();
    models.other = await ScriptedModel.start();
  });
  afterEach(async () => {
    await Promise.all(clients.splice(0).map((client) => client.onApplicationShutdown()));
    models.main.reset();
    models.other.reset();
  });
  afterAll(() => Promise.all([models.main.close(), models.other.close()]));
  return models;
}
