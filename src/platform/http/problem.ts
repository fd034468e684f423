export interface FieldError {
  field: string;
  message: string;
}

/** A refusal that the API answers as an RFC 9457 problem document. `code` is stable; `detail` is for people. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    detail: string,
    readonly extensions: Record<string, unknown> = {},
  ) {
    super(detail);
  }

  static invalid(...errors: FieldError[]): Problem {
    const shown = errors.slice(0, 20);
    const detail = shown.map(({ field, message }) => `${field}: ${message}`).join('; ');
    return new Problem(400, 'invalid_request', detail, { field: shown[0]?.field, errors: shown });
  }

  /** Also the answer for another project's record, so that ids cannot be probed. */
  static notFound(noun: string): Problem {
    return new Problem(404, 'not_found', `No such ${noun}.`);
  }

  static conflict(code: string, detail: string, extensions?: Record<string, unknown>): Problem {
    return new Problem(409, code, detail, extensions);
  }

  static tooMany(code: string, detail: string, retryAfterMs: number): Problem {
    return new Problem(429, code, detail, { retry_after_seconds: Math.ceil(retryAfterMs / 1000) });
  }

  static forbidden(detail: string): Problem {
    return new Problem(403, 'forbidden', detail);
  }
}
