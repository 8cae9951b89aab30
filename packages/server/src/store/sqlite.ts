import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync, type SQLInputValue } from 'node:sqlite';
import { type Dialect, SqliteDialect, type SqliteStatement } from 'kysely';
import { DatabaseOutage } from './outage.ts';

export const DATABASE_FILE = 'mergerace.sqlite';
const MAX_PREPARED = 200;
/** SQLite's codes for busy, read-only, a failed disk, a full one, and a file that cannot be opened. */
const OUTAGES = [5, 8, 10, 13, 14];

/** Kysely on Node's own SQLite: in a folder, or with none in memory. */
export function sqliteDialect(folder: string | undefined): Dialect {
  if (folder) mkdirSync(folder, { recursive: true, mode: 0o700 });
  const database = new DatabaseSync(folder ? join(folder, DATABASE_FILE) : ':memory:', { timeout: 2000 });
  const prepared = new Map<string, SqliteStatement>();
  const prepare = (sql: string): SqliteStatement => {
    if (prepared.size > MAX_PREPARED) prepared.clear();
    if (!prepared.has(sql)) prepared.set(sql, compile(sql));
    return prepared.get(sql) as SqliteStatement;
  };
  const compile = (sql: string): SqliteStatement => {
    const statement = database.prepare(sql);
    return {
      reader: statement.columns().length > 0,
      all: (values) => attempt(() => statement.all(...(values as SQLInputValue[]))),
      run: (values) => attempt(() => statement.run(...(values as SQLInputValue[]))),
      iterate: (values) => statement.iterate(...(values as SQLInputValue[])),
    };
  };
  const adapter = {
    prepare,
    close: () => database.close(),
    get inTransaction() {
      return database.isTransaction;
    },
  };
  return new SqliteDialect({ database: adapter });
}

function attempt<Result>(query: () => Result): Result {
  try {
    return query();
  } catch (error) {
    const { errcode = 0, message } = error as Error & { errcode?: number };
    throw OUTAGES.includes(errcode & 0xff) ? new DatabaseOutage(message) : error;
  }
}

/** A commit has reached the disk when it returns, and what is deleted is overwritten. */
export const PRAGMAS = ['journal_mode = wal', 'synchronous = full', 'secure_delete = on'];
