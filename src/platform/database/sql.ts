import type { Pool, PoolClient, QueryResultRow } from 'pg';
import type { EntityManager } from 'typeorm';

interface Statement {
  name: string;
  text: string;
}

const statements = new WeakMap<TemplateStringsArray, Statement>();
let statementCount = 0;

/** One prepared statement for each place in the source, so PostgreSQL plans it once a connection. */
function statementFor(parts: TemplateStringsArray): Statement {
  let statement = statements.get(parts);
  if (!statement) {
    const text = parts.reduce((sql, part, index) => `${sql}$${index}${part}`);
    statement = { name: `s${++statementCount}`, text };
    statements.set(parts, statement);
  }
  return statement;
}

/**
 * Two ways to the same tables: `manager` for lists and plain records, and tagged SQL for locks,
 * compare-and-sets and the turn's hot path. Interpolated values are always parameters.
 */
export class Sql {
  constructor(
    private readonly connection: Pool | PoolClient,
    readonly manager: EntityManager,
  ) {}

  async rows<Row extends QueryResultRow>(parts: TemplateStringsArray, ...values: unknown[]): Promise<Row[]> {
    return (await this.connection.query<Row>({ ...statementFor(parts), values })).rows;
  }

  async first<Row extends QueryResultRow>(
    parts: TemplateStringsArray,
    ...values: unknown[]
  ): Promise<Row | undefined> {
    return (await this.rows<Row>(parts, ...values))[0];
  }

  /** For a statement that always yields a row. */
  async one<Row extends QueryResultRow>(parts: TemplateStringsArray, ...values: unknown[]): Promise<Row> {
    const row = await this.first<Row>(parts, ...values);
    if (!row) throw new Error('The statement returned no row');
    return row;
  }

  async run(parts: TemplateStringsArray, ...values: unknown[]): Promise<void> {
    await this.rows(parts, ...values);
  }
}

type Hook = () => Promise<void> | void;

/** Statements go down a pipelined connection in order, and those written in the same tick share one round trip. */
export class Transaction extends Sql {
  private readonly lastSteps: Hook[] = [];
  private readonly followUps: Hook[] = [];
  /** Of the first sent statement to fail. Every later one fails only because of it. */
  private failure?: Error;

  constructor(
    private readonly client: PoolClient,
    manager: EntityManager,
  ) {
    super(client, manager);
  }

  /** Resolves to the work's result, and to what must run once the connection is released. */
  async perform<Result>(work: (tx: Transaction) => Promise<Result>): Promise<[Result, Hook[]]> {
    try {
      this.send`BEGIN`;
      const result = await work(this);
      for (const step of this.lastSteps) await step();
      // A statement whose values could not be encoded never reached PostgreSQL, which would commit the rest.
      if (!this.failure) await this.run`COMMIT`;
      if (this.failure) throw this.failure;
      return [result, this.followUps];
    } catch (error) {
      // This fails only on a lost connection, which has rolled back too.
      await this.run`ROLLBACK`.catch(() => undefined);
      throw this.failure ?? error;
    }
  }

  /** For a statement whose answer is not needed: it waits for nothing. If it fails, so does the transaction. */
  send(parts: TemplateStringsArray, ...values: unknown[]): void {
    const { stream } = this.client.connection;
    stream.cork();
    process.nextTick(() => stream.uncork());
    this.client.query({ ...statementFor(parts), values }, (error: Error | null) => {
      if (error) this.failure ??= error;
    });
  }

  /** Runs inside the transaction after all other work: for locks that come last in the lock order. */
  beforeCommit(step: Hook): void {
    this.lastSteps.push(step);
  }

  /** Runs once the locks are released. A crash can skip it, so it may only hurry what the outbox ensures. */
  afterCommit(followUp: Hook): void {
    this.followUps.push(followUp);
  }

  /** Excludes every other transaction that locks the same name, until this one ends. */
  async lock(name: string): Promise<void> {
    await this.run`SELECT pg_advisory_xact_lock(hashtextextended(${name}, 0))`;
  }
}
