import { z } from 'zod';

const positive = (fallback: number): z.ZodDefault<z.ZodCoercedNumber> =>
  z.coerce.number().positive().default(fallback);

const commaList = z.string().transform((text) =>
  text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean),
);

export const environmentSchema = z.object({
  PORT: z.coerce.number().int().min(0).max(65_535).default(3000),
  HOST: z.string().default('127.0.0.1'),
  PUBLIC_URL: z.url().optional(),
  DATABASE_URL: z.string('is required'),
  TEMPORAL_TASK_QUEUE: z.string().default('countersign'),
  TEMPORAL_UI_URL: z.url().optional(),
  SMTP_URL: z.url({ protocol: /^smtps?$/, error: 'must be an smtp:// or smtps:// URL' }).optional(),
  SMTP_FROM: z.string().includes('@', { error: 'must hold an email address' }).optional(),
  OTEL_EXPORTER_OTLP_ENDPOINT: z.url().optional(),
  OTEL_EXPORTER_OTLP_HEADERS: z.string().default(''),
  COUNTERSIGN_WORKER_PORT: z.coerce.number().int().min(0).max(65_535).optional(),
  COUNTERSIGN_WORKER_SLOTS: z.coerce.number().int().min(5).default(500),
  COUNTERSIGN_REQUESTS_PER_MINUTE: positive(30_000),
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),

  COUNTERSIGN_ROOT_KEY: z.string('is required').min(16, 'must have at least 16 characters'),
  COUNTERSIGN_ENCRYPTION_KEYS: z.string('is required').pipe(commaList),
  COUNTERSIGN_ALLOW_HOSTS: commaList.default([]),

  OPENAI_API_KEY: z.string().optional(),
  OPENAI_BASE_URL: z.url().optional(),
  COUNTERSIGN_MODEL: z.string().optional(),
  COUNTERSIGN_FALLBACK_MODEL: z.string().optional(),
  COUNTERSIGN_FALLBACK_BASE_URL: z.url().optional(),
  COUNTERSIGN_FALLBACK_API_KEY: z.string().optional(),
  COUNTERSIGN_EMBEDDING_MODEL: z.string().optional(),
  COUNTERSIGN_PROMPT_TOKENS: positive(32_000),
  COUNTERSIGN_SINGLE_SYSTEM_MESSAGE: z.stringbool().optional(),
  COUNTERSIGN_MODEL_TIMEOUT_SECONDS: positive(60),
  COUNTERSIGN_OUTAGE_HANDOFF_SECONDS: positive(900),

  COUNTERSIGN_RETRY_SECONDS: positive(1),
  COUNTERSIGN_SWEEP_SECONDS: positive(5),
  COUNTERSIGN_MCP_CHECK_SECONDS: positive(900),
  COUNTERSIGN_IDLE_SECONDS: positive(300),
  COUNTERSIGN_HISTORY_EVENTS: positive(400),
});

type Environment = z.output<typeof environmentSchema>;

/** A stand-in model that answers one project when the operator has configured none. */
export interface DemoModel {
  project: string;
  baseUrl: string;
}

export class SettingsError extends Error {}

/** Turns a failure to connect at start-up into a message that names the setting. */
export function unreachable(variable: string, server: string): (error: unknown) => never {
  return (error) => {
    const { message, code } = error as NodeJS.ErrnoException;
    throw new SettingsError(`${variable}: could not connect to ${server} (${message || code})`);
  };
}

/** Compose files and shells often pass an unset variable as an empty string. */
export function withoutBlanks(variables: NodeJS.ProcessEnv): Record<string, string> {
  return Object.fromEntries(
    Object.entries(variables).filter((entry): entry is [string, string] => !!entry[1]),
  );
}

/** The process's configuration, under the names that operators set. */
export class Settings {
  readonly env: Readonly<Environment>;

  constructor(
    variables: NodeJS.ProcessEnv,
    readonly demoModel?: DemoModel,
  ) {
    const parsed = environmentSchema.safeParse(withoutBlanks(variables));
    if (!parsed.success) {
      throw new SettingsError(
        parsed.error.issues.map((issue) => `${issue.path.join('.')}: ${issue.message}`).join('\n'),
      );
    }
    this.env = parsed.data;
  }
}
