import { type Dialect, PostgresDialect, type PostgresPool } from 'kysely';
import pg from 'pg';
import { DatabaseOutage } from './outage.ts';

/** How long to wait for a connection, and for the answer to a query. */
const PATIENCE_MS = 3000;
/** SQLSTATE of a lost connection, no disk or memory, a shutdown, a failed disk, and a read-only standby. */
const OUTAGE = /^(08|53|57|58|25006)/;

/** Kysely on PostgreSQL. Unless it is `patient`, as migrations must be, no query hangs. */
export function postgresDialect(url: string, { patient = false } = {}): Dialect {
  const types = new pg.TypeOverrides();
  // Counts and sums are numbers, as on SQLite.
  for (const type of [pg.types.builtins.INT8, pg.types.builtins.NUMERIC]) types.setTypeParser(type, Number);
  const pool = new pg.Pool({
    types,
    connectionString: asPsqlReads(url),
    connectionTimeoutMillis: PATIENCE_MS,
    query_timeout: patient ? undefined : PATIENCE_MS,
    keepAlive: true,
    fallback_application_name: 'mergerace',
  });
  // A broken connection fails its query and leaves the pool. Without a listener, its error would also end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));

  const connect = async () => {
    const client = await pool.connect().catch((cause) => Promise.reject(outage(cause)));
    // After a timeout the query may still run, and a late `begin` would leave later writes uncommitted. So a
    // connection that has failed once takes no more queries, and is discarded.
    let failure: DatabaseOutage | undefined;
    return {
      release: (discard?: boolean) => client.release(discard || failure),
      async query(sql: string, parameters: unknown[]) {
        if (failure) throw failure;
        try {
          return await client.query(sql, parameters);
        } catch (error) {
          if (error instanceof pg.DatabaseError && !OUTAGE.test(error.code ?? '')) throw error;
          failure = outage(error);
          throw failure;
        }
      },
    };
  };
  return new PostgresDialect({
    pool: { connect, end: () => pool.end(), options: pool.options } as unknown as PostgresPool,
  });
}

/** Left to itself, pg takes every `sslmode` but `disable` for `verify-full`. */
export function asPsqlReads(url: string): string {
  const address = new URL(url);
  if (!address.searchParams.has('sslmode') || address.searchParams.has('uselibpqcompat')) return url;
  return `${url}&uselibpqcompat=true`;
}

function outage(cause: unknown): DatabaseOutage {
  const isFull = (cause as pg.DatabaseError).code === '53100';
  return new DatabaseOutage(isFull ? 'the disk is full' : 'the database cannot be reached', { cause });
}
