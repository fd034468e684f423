/** The API sends something every five seconds, so this much silence means that the connection is dead. */
export const SILENCE_MS = 20_000;

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 10_000;

export interface Session {
  conversationId: string;
  /** A request to one of the conversation's routes. */
  fetch: (
    route: string,
    init: Omit<RequestInit, 'headers'> & { headers: Record<string, string> },
  ) => Promise<Response>;
}

/** Gets the conversation and its token from the site. The token is kept in memory only. */
export class Sessions {
  private current?: Promise<Session>;

  constructor(
    private readonly siteUrl: string,
    private readonly apiUrl: URL,
  ) {}

  /**
   * Any failure drops the session, and the next try asks the site again. A browser cannot tell an outage from a
   * conversation that has been erased, since neither answers with CORS headers.
   */
  async use<Result>(work: (session: Session) => Promise<Result>): Promise<Result> {
    const session = (this.current ??= this.ask());
    try {
      return await work(await session);
    } catch (error) {
      if (this.current === session) this.current = undefined;
      throw error;
    }
  }

  private async ask(): Promise<Session> {
    const response = await fetch(this.siteUrl, { method: 'POST', signal: AbortSignal.timeout(SILENCE_MS) });
    if (!response.ok) throw new Error(`${this.siteUrl} answered ${response.status}`);
    const { conversation_id, token } = (await response.json()) as Record<string, unknown>;
    if (typeof conversation_id !== 'string' || typeof token !== 'string')
      throw new Error(`${this.siteUrl} must answer with conversation_id and token`);

    const base = new URL(`v1/conversations/${encodeURIComponent(conversation_id)}/`, this.apiUrl);
    return {
      conversationId: conversation_id,
      fetch: (route, init) =>
        fetch(new URL(route, base), {
          ...init,
          headers: { ...init.headers, authorization: `Bearer ${token}` },
          credentials: 'omit',
          cache: 'no-store',
        }),
    };
  }
}

/** Longer after each failure, and spread out so that a restart is not met by every page at once. */
export function backOff(failures: number): Promise<void> {
  const ms = Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);
  return new Promise((resolve) => {
    const resume = (): void => {
      removeEventListener('online', resume);
      resolve();
    };
    addEventListener('online', resume);
    setTimeout(resume, ms);
  });
}
