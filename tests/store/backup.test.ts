import { execFileSync } from 'node:child_process';
import { mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { asHost, hostClass } from '../support/class.ts';
import { Player } from '../support/player.ts';
import { onBothDatabases } from '../support/postgres.ts';
import { runPostgresProgram } from '../support/postgres-server.ts';
import { serve } from '../support/served.ts';

const VACUUM = `new (require('node:sqlite').DatabaseSync)(process.argv[1]).exec("vacuum into 'backup.sqlite'")`;

/** By the commands in docs/deploying.md. */
async function copy(from, to) {
  const cwd = mkdtempSync(join(tmpdir(), 'mergerace-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  if (from.data) {
    execFileSync(process.execPath, ['-e', VACUUM, join(from.data, 'mergerace.sqlite')], { cwd });
    renameSync(join(cwd, 'backup.sqlite'), join(to.data, 'mergerace.sqlite'));
  } else {
    await runPostgresProgram('pg_dump', ['--format=custom', '--file=backup.dump', from.database], { cwd });
    await runPostgresProgram('pg_restore', ['--no-owner', `--dbname=${to.database}`, 'backup.dump'], { cwd });
  }
}

async function serveFrom({ data, database }) {
  const server = await serve(data ? ['--data', data] : ['--database', database]);
  onTestFinished(() => server.stop());
  return server.url;
}

onBothDatabases('a backup', (_, freshPlace) => {
  it('taken in mid-round brings the class back on another server', async () => {
    const [original, restored] = [await freshPlace(), await freshPlace()];
    const url = await serveFrom(original);
    const made = await hostClass(url, [{ tiers: [3], length: 1 }]);
    const learner = await Player.connect(url, made.code, { nickname: 'Zoë' });
    made.host.room.send('start', { round: 0 });
    await learner.until(() => learner.view);
    await learner.move({ action: 'auto-merge' });
    await learner.move({ action: 'resolve', resolution: { pick: 'local' } });

    await copy(original, restored);
    const otherUrl = await serveFrom(restored);
    const movesAt = async (at) => (await (await asHost(at, made, '/export.json')).json()).moves;
    expect(await movesAt(url)).toHaveLength(2);
    expect(await movesAt(otherUrl)).toEqual(await movesAt(url));
    const back = await Player.connect(otherUrl, made.code, { key: learner.welcome.key });
    expect((await back.until(() => back.view)).view.step).toBe(2);
  });
});
