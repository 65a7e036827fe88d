import { messageOf, Refusal } from '@toolwarden/contracts';
import type { Client, Pool, QueryResultRow } from 'pg';
import { DataSource, type EntityManager, type EntitySchema } from 'typeorm';
import type { PostgresDriver } from 'typeorm/driver/postgres/PostgresDriver';
import { readDatabaseAddress } from './address';
import { migrate } from './migrate';

export interface DatabaseOptions {
  entities?: EntitySchema[];
  /** How long to wait for one query before giving up on the server. */
  timeoutMs: number;
  onIdleError(error: unknown): void;
}

const CONNECT_TIMEOUT_MS = 2_000;
// The server gives up before we do, or it would go on waiting for a lock with the others that it holds.
const SERVER_SHARE_OF_TIMEOUT = 0.9;

export class Database {
  private constructor(
    private readonly source: DataSource,
    private readonly timeoutMs: number,
  ) {}

  /** Brings the schema up to date first. */
  static async connect(applicationName: string, options: DatabaseOptions): Promise<Database> {
    const address = readDatabaseAddress();
    try {
      await migrate(address);
      const source = new DataSource({
        type: 'postgres',
        ...address,
        applicationName,
        entities: options.entities ?? [],
        installExtensions: false,
        connectTimeoutMS: CONNECT_TIMEOUT_MS,
        poolErrorHandler: (error: unknown) => options.onIdleError(error),
        extra: { query_timeout: options.timeoutMs, keepAlive: true },
      });
      return new Database(await source.initialize(), options.timeoutMs);
    } catch (error) {
      throw new Refusal(
        'unavailable',
        `cannot use the PostgreSQL database at DATABASE_URL: ${messageOf(error)}`,
      );
    }
  }

  get manager(): EntityManager {
    return this.source.manager;
  }

  async transaction<Result>(work: (manager: EntityManager) => Promise<Result>): Promise<Result> {
    const runner = this.source.createQueryRunner();
    const client = (await runner.connect()) as Client;
    try {
      return await runner.manager.transaction(async (manager) => {
        // A replica that freezes must not keep its locks.
        await manager.query(`
          SET LOCAL idle_in_transaction_session_timeout = '20s';
          SET LOCAL statement_timeout = ${Math.ceil(this.timeoutMs * SERVER_SHARE_OF_TIMEOUT)}`);
        return work(manager);
      });
    } catch (error) {
      // After a timeout the rollback may never have run, and the next user would commit half our work.
      if (!(error instanceof Refusal)) void client.end();
      throw error;
    } finally {
      await runner.release();
    }
  }

  /** Planned once for each connection, which TypeORM's own `query` cannot do. */
  async prepared<Row extends QueryResultRow>(name: string, text: string, values: unknown[]): Promise<Row[]> {
    const pool = (this.source.driver as PostgresDriver).master as Pool;
    return (await pool.query<Row>({ name, text, values })).rows;
  }

  async ping(): Promise<void> {
    await this.prepared('ping', 'SELECT 1', []);
  }

  close(): Promise<void> {
    return this.source.destroy();
  }
}
