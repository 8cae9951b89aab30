import { execFile, execFileSync } from 'node:child_process';
import { chownSync, globSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { Daemon, findProgram, freePort } from './daemon.ts';

export const initdbPath = findProgram('initdb', globSync('/usr/lib/postgresql/*/bin').sort().reverse());
export const POSTGRES_PASSWORD = 'the-postgres-password';

const programPath = (name) => join(dirname(realpathSync(initdbPath)), name);

/** Runs one of PostgreSQL's programs, such as pg_dump. */
export const runPostgresProgram = (name, args, options) =>
  promisify(execFile)(programPath(name), args, options);

/** PostgreSQL refuses to run as root. */
function account() {
  const id = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  return process.getuid?.() === 0 ? { uid: id('-u'), gid: id('-g') } : {};
}

/** A PostgreSQL on loopback. `freshUrl()` makes an empty database in it. */
export async function startPostgres() {
  if (!initdbPath) throw new Error("PostgreSQL's initdb was not found");
  const port = await freePort();
  const options = account();
  const postgres = new Daemon({
    options,
    command: () => [programPath('postgres'), '-D', 'data', '-h', '127.0.0.1', '-p', `${port}`, '-k', ''],
    isReady: (output) => output.includes('ready to accept connections'),
    quitSignal: 'SIGQUIT',
  });
  const { folder } = postgres;
  if (options.uid) chownSync(folder, options.uid, options.gid);
  writeFileSync(join(folder, 'password'), POSTGRES_PASSWORD);
  const flags = '-D data -U mergerace -A password --pwfile password -E UTF8 --no-locale --no-sync';
  await runPostgresProgram('initdb', flags.split(' '), { cwd: folder, ...options });

  const urlOf = (name) => `postgres://mergerace:${POSTGRES_PASSWORD}@127.0.0.1:${port}/${name}`;
  let made = 0;
  return Object.assign(await postgres.start(), {
    async freshUrl() {
      const name = `test${++made}`;
      await runPostgresProgram('createdb', ['--maintenance-db', urlOf('postgres'), name]);
      return urlOf(name);
    },
  });
}
