import { Pool } from 'undici';

/** A JSON client that keeps its connections open, and takes any answer but 200 or 201 for a failure. */
export class Http {
  private readonly pool: Pool;

  constructor(
    readonly origin: string,
    readonly headers: Record<string, string> = {},
  ) {
    this.pool = new Pool(origin);
  }

  async send<Answer>(method: string, path: string, body?: object): Promise<Answer> {
    const response = await this.pool.request({
      method,
      path,
      headers: { ...this.headers, ...(body && { 'content-type': 'application/json' }) },
      body: body && JSON.stringify(body),
    });
    const text = await response.body.text();
    if (response.statusCode > 201)
      throw new Error(`${method} ${path} answered ${response.statusCode}: ${text}`);
    return JSON.parse(text) as Answer;
  }
}
