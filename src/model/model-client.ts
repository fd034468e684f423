import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Settings } from '../platform/settings.js';
import { ChatModel } from './chat-model.js';
import { ModelError } from './failure.js';
import { ModelServer } from './model-server.js';
import type { ModelRequest, ModelResult } from './model.js';

const OPENAI_URL = 'https://api.openai.com/v1';
const DEFAULT_MODEL = 'gpt-5.4-mini';
const NOT_CONFIGURED = 'no_model_configured';
/** How long a failed main model rests, in units of COUNTERSIGN_RETRY_SECONDS. */
const REST_RETRIES = 30;
const LONGEST_REST_MS = 300_000;

@Injectable()
export class ModelClient implements OnApplicationShutdown {
  private readonly servers: ModelServer[] = [];
  private readonly mainServer?: ModelServer;
  private readonly mainModels = new LRUCache<string, ChatModel>({ max: 1000 });
  private readonly fallback?: ChatModel;
  private readonly demo?: ChatModel;
  private readonly defaultModel: string;

  constructor(private readonly settings: Settings) {
    const { env, demoModel } = settings;
    this.defaultModel = env.COUNTERSIGN_MODEL ?? DEFAULT_MODEL;
    if (!env.OPENAI_API_KEY && !env.OPENAI_BASE_URL) {
      if (demoModel) this.demo = new ChatModel(this.connect(demoModel.baseUrl), 'demo', settings);
      return;
    }

    const mainUrl = env.OPENAI_BASE_URL ?? OPENAI_URL;
    this.mainServer = this.connect(mainUrl, env.OPENAI_API_KEY);
    if (env.COUNTERSIGN_FALLBACK_MODEL || env.COUNTERSIGN_FALLBACK_BASE_URL) {
      const url = env.COUNTERSIGN_FALLBACK_BASE_URL ?? mainUrl;
      // The main key never goes to another server.
      const key = env.COUNTERSIGN_FALLBACK_API_KEY ?? (url === mainUrl ? env.OPENAI_API_KEY : undefined);
      const name = env.COUNTERSIGN_FALLBACK_MODEL ?? this.defaultModel;
      this.fallback = new ChatModel(this.connect(url, key), name, settings);
    }
  }

  isConfigured(project: string): boolean {
    return this.modelFor({ project }) !== undefined;
  }

  /** A provider's fault is a result, never an exception. Unless the result is an answer, no draft is left. */
  async complete(request: ModelRequest): Promise<ModelResult> {
    const model = this.modelFor(request);
    if (!model) return { kind: 'rejected', code: NOT_CONFIGURED, usage: [] };
    return this.fallback ? this.completeWithEither(model, this.fallback, request) : model.complete(request);
  }

  /** One vector for each text, in order. Throws a `ModelError`. */
  async embed(texts: string[]): Promise<number[][]> {
    const model = this.settings.env.COUNTERSIGN_EMBEDDING_MODEL;
    if (!this.mainServer || !model) throw new ModelError('rejected', NOT_CONFIGURED);
    return this.mainServer.embed(model, texts);
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all(this.servers.map((server) => server.close()));
  }

  private connect(baseUrl: string, apiKey?: string): ModelServer {
    const timeoutMs = Math.ceil(this.settings.env.COUNTERSIGN_MODEL_TIMEOUT_SECONDS * 1000);
    const server = new ModelServer(baseUrl, apiKey, timeoutMs);
    this.servers.push(server);
    return server;
  }

  private modelFor(request: Pick<ModelRequest, 'project' | 'model'>): ChatModel | undefined {
    if (!this.mainServer) return request.project === this.settings.demoModel?.project ? this.demo : undefined;
    const name = request.model ?? this.defaultModel;
    const model = this.mainModels.get(name) ?? new ChatModel(this.mainServer, name, this.settings);
    this.mainModels.set(name, model);
    return model;
  }

  private async completeWithEither(
    main: ChatModel,
    fallback: ChatModel,
    request: ModelRequest,
  ): Promise<ModelResult> {
    const failed = ({ kind }: ModelResult): boolean => kind === 'unavailable' || kind === 'rejected';
    if (performance.now() < main.restsUntil) {
      const first = await fallback.complete(request);
      if (!failed(first)) return first;
      const second = await this.askMain(main, request);
      return { ...second, usage: [...first.usage, ...second.usage] };
    }

    const first = await this.askMain(main, request);
    if (first.kind !== 'unavailable') return first;
    const second = await fallback.complete(request);
    // If both fail, the main model's verdict counts: waiting for it may still help.
    return { ...(failed(second) ? first : second), usage: [...first.usage, ...second.usage] };
  }

  private async askMain(main: ChatModel, request: ModelRequest): Promise<ModelResult> {
    const { COUNTERSIGN_MODEL_TIMEOUT_SECONDS, COUNTERSIGN_RETRY_SECONDS } = this.settings.env;
    // After a rest, this one call finds out whether the model is back while the others keep away.
    if (main.restsUntil > 0) main.restsUntil = performance.now() + COUNTERSIGN_MODEL_TIMEOUT_SECONDS * 1000;
    const result = await main.complete(request);
    if (result.kind === 'unavailable') {
      const restMs = result.retryAfterMs ?? REST_RETRIES * COUNTERSIGN_RETRY_SECONDS * 1000;
      main.restsUntil = performance.now() + Math.min(restMs, LONGEST_REST_MS);
    } else if (result.kind !== 'aborted') main.restsUntil = 0;
    return result;
  }
}
