import { Option, type Command } from 'commander';
import { CliError } from './cli-error.js';
import { DataFolder } from './data-folder.js';

export interface ApiOptions {
  url?: string;
  key?: string;
}

/** The API's refusal, from its problem document. */
export class ApiError extends CliError {
  constructor(
    readonly status: number,
    detail: string,
  ) {
    super(`The API answered ${status}: ${detail}`);
  }
}

/** For `.catch`: turns the refusals that a caller expects into undefined. */
export const ignoring =
  (...statuses: number[]) =>
  (error: unknown): undefined => {
    if (!(error instanceof ApiError && statuses.includes(error.status))) throw error;
  };

/** Gives a command the options that `ApiClient.find` reads. */
export const withApiOptions = (command: Command): Command =>
  command
    .addOption(new Option('--url <url>', "the API's URL (default: the running dev)").env('COUNTERSIGN_URL'))
    .addOption(new Option('--key <key>', "an API key (default: the example's)").env('COUNTERSIGN_API_KEY'));

export class ApiClient {
  readonly url: string;
  readonly headers: Record<string, string>;

  constructor(url: string, key: string) {
    this.url = url.replace(/\/$/, '');
    this.headers = { authorization: `Bearer ${key}` };
  }

  /** Takes whatever the options leave out from the `dev` that runs on the data folder. */
  static find({ url, key }: ApiOptions): ApiClient {
    if (url && !/^https?:\/\//.test(url)) throw new CliError('--url must start with http:// or https://.');
    if (url && key) return new ApiClient(url, key);

    const dev = new DataFolder().running();
    // The example's key is for that server alone.
    if (url && url !== dev?.url) throw new CliError('Pass --key, or set COUNTERSIGN_API_KEY.');
    if (!dev?.url) {
      throw new CliError(
        'Countersign is not running here. Run `npm start` or `countersign dev`, or pass --url.',
      );
    }
    const chosenKey = key?.length ? key : dev.api_key;
    if (!chosenKey) throw new CliError('No example is loaded. Pass --key, or set COUNTERSIGN_API_KEY.');
    return new ApiClient(dev.url, chosenKey);
  }

  /** A `Blob` or a form is sent as it is, and any other body as JSON. */
  async request<Answer = unknown>(method: string, path: string, body?: unknown): Promise<Answer> {
    const response = await this.send(method, path, body);
    return (response.status === 204 ? undefined : await response.json()) as Answer;
  }

  /** For an answer that is not one JSON value. */
  async send(method: string, path: string, body?: unknown): Promise<Response> {
    const isPlain = body === undefined || body instanceof Blob || body instanceof FormData;
    const response = await fetch(this.url + path, {
      method,
      headers: isPlain ? this.headers : { ...this.headers, 'content-type': 'application/json' },
      body: isPlain ? body : JSON.stringify(body),
    }).catch((error: unknown) => {
      throw new CliError(`Could not reach ${this.url}: ${String((error as Error).cause ?? error)}`);
    });
    if (response.ok) return response;
    const problem = (await response.json().catch(() => ({}))) as { detail?: string };
    throw new ApiError(response.status, problem.detail ?? response.statusText);
  }
}
