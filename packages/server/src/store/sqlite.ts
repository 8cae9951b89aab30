import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync, type SQLInputValue } from 'node:sqlite';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type DatabaseConnection,
  type Dialect,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  type SqliteStatement,
} from 'kysely';
import { DatabaseOutage } from './outage.ts';

export const DATABASE_FILE = 'mergerace.sqlite';
/** A commit has reached the disk when it returns, and what is deleted is overwritten. */
export const PRAGMAS = ['journal_mode = wal', 'synchronous = full', 'secure_delete = on'];

const MAX_PREPARED = 200;
const SQLITE_BUSY = 5;
/** SQLite's codes for a read-only file, a failed disk, a full one, and a file that cannot be opened. */
const OUTAGES = [8, 10, 13, 14];
/** How long a query waits for another program's lock. */
const PATIENCE_MS = 1000;
const RETRY_MS = 20;

class Locked extends DatabaseOutage {}

/** Waits for a lock between tries. SQLite's own busy timeout would block the whole process meanwhile. */
class WaitingDriver extends SqliteDriver {
  /** When a lock was first met that no write has got past since. Queries share one wait, so that none queue up. */
  #lockedSince: number | undefined;

  override async acquireConnection(): Promise<DatabaseConnection> {
    const connection = await super.acquireConnection();
    const executeQuery: DatabaseConnection['executeQuery'] = async (query) => {
      try {
        const result = await connection.executeQuery<never>(query);
        if (/^(insert|update|delete)/.test(query.sql)) this.#lockedSince = undefined;
        return result;
      } catch (error) {
        if (!(error instanceof Locked)) throw error;
        this.#lockedSince ??= performance.now();
        if (performance.now() - this.#lockedSince >= PATIENCE_MS) throw error;
        return sleep(RETRY_MS).then(() => executeQuery(query));
      }
    };
    return { executeQuery, streamQuery: connection.streamQuery.bind(connection) };
  }
}

/** Kysely on Node's own SQLite: in a folder, or with none in memory. */
export function sqliteDialect(folder: string | undefined): Dialect {
  if (folder) mkdirSync(folder, { recursive: true, mode: 0o700 });
  const config = { database: forKysely(new DatabaseSync(folder ? join(folder, DATABASE_FILE) : ':memory:')) };
  return new (class extends SqliteDialect {
    override createDriver(): SqliteDriver {
      return new WaitingDriver(config);
    }
  })(config);
}

/** Kysely expects the interface of better-sqlite3, and prepares a statement anew for each query. */
function forKysely(database: DatabaseSync): SqliteDatabase {
  const prepared = new Map<string, SqliteStatement>();
  const compile = (sql: string): SqliteStatement => {
    const statement = attempt(() => database.prepare(sql));
    return {
      reader: statement.columns().length > 0,
      all: (values) => attempt(() => statement.all(...(values as SQLInputValue[]))),
      run: (values) => attempt(() => statement.run(...(values as SQLInputValue[]))),
      iterate: (values) => statement.iterate(...(values as SQLInputValue[])),
    };
  };
  return {
    prepare(sql) {
      if (prepared.size > MAX_PREPARED) prepared.clear();
      if (!prepared.has(sql)) prepared.set(sql, compile(sql));
      return prepared.get(sql) as SqliteStatement;
    },
    close: () => database.close(),
    get inTransaction() {
      return database.isTransaction;
    },
  };
}

function attempt<Result>(query: () => Result): Result {
  try {
    return query();
  } catch (error) {
    const { errcode = 0, message } = error as Error & { errcode?: number };
    const code = errcode & 0xff;
    if (code === SQLITE_BUSY) throw new Locked(message);
    throw OUTAGES.includes(code) ? new DatabaseOutage(message) : error;
  }
}
