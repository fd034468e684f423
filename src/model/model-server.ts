import { Readable } from 'node:stream';
import OpenAI from 'openai';
import { Agent, request } from 'undici';
import { z } from 'zod';
import { AnswerBuilder } from './answer/answer-builder.js';
import { readResponse } from './answer/read-response.js';
import { complaintOf, failureOf, ModelError } from './failure.js';
import type { ModelAnswer, ModelRequest, ModelUsage } from './model.js';

const MAX_RESPONSE_BYTES = 32 * 1024 * 1024;
/** Gemini takes at most 100 texts a request. */
const EMBEDDING_BATCH = 64;

const embeddingsSchema = z.object({
  // Gemini leaves out an index of 0.
  data: z.array(z.object({ index: z.number().default(0), embedding: z.array(z.number()).min(1) })),
});

export interface Attempt {
  answer: ModelAnswer;
  usage: ModelUsage;
  /** The provider's words about a failure, for matching only. */
  complaint: string;
}

/** One Chat Completions server. It sends each request once. */
export class ModelServer {
  private readonly connections: Agent;
  private readonly openai: OpenAI;

  constructor(
    readonly baseUrl: string,
    apiKey: string | undefined,
    private readonly timeoutMs: number,
  ) {
    this.connections = new Agent({
      maxResponseSize: MAX_RESPONSE_BYTES,
      headersTimeout: 0,
      // Frees a connection that the server keeps open after its answer is complete.
      bodyTimeout: 2 * timeoutMs,
    });
    this.openai = new OpenAI({
      baseURL: baseUrl,
      // The SDK insists on a key, and local servers need none.
      apiKey: apiKey ?? 'unused',
      defaultHeaders: apiKey ? {} : { authorization: null },
      maxRetries: 0,
      timeout: timeoutMs,
      logLevel: 'off',
      fetch: (url, init) => this.fetch(url as string, init ?? {}),
    });
  }

  async chat(model: string, body: Buffer, { signal, draft }: ModelRequest): Promise<Attempt> {
    const started = performance.now();
    const builder = new AnswerBuilder(draft);
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), this.timeoutMs);
    let answer: ModelAnswer;
    let complaint = '';
    try {
      const response = await this.openai
        .post('/chat/completions', {
          body,
          headers: { 'content-type': 'application/json' },
          signal: AbortSignal.any([signal, deadline.signal]),
          stream: true,
          // The deadline above covers the body too, so it must come first.
          timeout: 2 * this.timeoutMs,
        })
        .asResponse();
      await readResponse(response, builder);
      answer = builder.finish();
    } catch (error) {
      complaint = complaintOf(error);
      if (signal.aborted) answer = { kind: 'aborted' };
      else answer = deadline.signal.aborted ? { kind: 'unavailable', code: 'timeout' } : failureOf(error);
    } finally {
      clearTimeout(timer);
    }
    if (answer.kind !== 'answer') builder.withdrawDraft();

    const usage = {
      model,
      outcome: 'code' in answer ? answer.code : answer.kind === 'answer' ? 'ok' : 'aborted',
      inputTokens: builder.usage?.prompt_tokens ?? null,
      cachedTokens: builder.usage?.prompt_tokens_details?.cached_tokens ?? null,
      outputTokens: builder.usage?.completion_tokens ?? null,
      latencyMs: Math.round(performance.now() - started),
    };
    return { answer, usage, complaint };
  }

  async embed(model: string, texts: string[]): Promise<number[][]> {
    const vectors: number[][] = [];
    try {
      for (let start = 0; start < texts.length; start += EMBEDDING_BATCH) {
        vectors.push(...(await this.embedBatch(model, texts.slice(start, start + EMBEDDING_BATCH))));
      }
    } catch (error) {
      const { kind, code } = failureOf(error);
      throw new ModelError(kind, code);
    }
    return vectors;
  }

  close(): Promise<void> {
    return this.connections.destroy();
  }

  private async embedBatch(model: string, texts: string[]): Promise<number[][]> {
    // OpenAI refuses an empty text, and not every server knows the SDK's default encoding, base64.
    const input = texts.map((text) => text.toWellFormed() || ' ');
    const response = await this.openai.embeddings.create({ model, input, encoding_format: 'float' });
    const data = embeddingsSchema.safeParse(response).data?.data;
    if (data?.length !== texts.length) throw new ModelError('unavailable', 'bad_response');
    return data.toSorted((a, b) => a.index - b.index).map(({ embedding }) => embedding);
  }

  /** The global `fetch` has no limit on a response's size, follows redirects and takes more CPU. */
  private async fetch(url: string, { method, headers, body, signal }: RequestInit): Promise<Response> {
    const response = await request(url, {
      method,
      headers: headers as Headers,
      body: body as Buffer | string,
      signal,
      dispatcher: this.connections,
    });
    return new Response(Readable.toWeb(response.body), {
      status: response.statusCode,
      headers: response.headers as Record<string, string>,
    });
  }
}
