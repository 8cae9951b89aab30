import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { toText } from '@mergerace/shared/merge/lines';
import { withMarkers } from '@mergerace/shared/merge/markers';
import { assemble, versionOf } from '@mergerace/shared/merge/merge';
import { firstFile } from '@mergerace/shared/puzzle/puzzle';

const env = {
  ...process.env,
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_EDITOR: 'true',
  LC_ALL: 'C',
};

/** Runs git without the user's settings. */
export function git(cwd, ...args) {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  const result = spawnSync('git', [...identity, ...args], { cwd, env, encoding: 'utf8' });
  if (result.error) throw result.error;
  return result;
}

export function inTemporaryFolder(work) {
  const folder = mkdtempSync(join(tmpdir(), 'mergerace-'));
  try {
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** What `git merge-file --diff3` makes of the three versions that these regions hold. */
export function gitMergeFile(regions) {
  return inTemporaryFolder((folder) => {
    const versions = ['local', 'base', 'remote'];
    for (const version of versions) writeFileSync(join(folder, version), toText(versionOf(regions, version)));
    return git(folder, 'merge-file', '--diff3', '--stdout', ...versions).stdout;
  });
}

/** What a puzzle says that git makes of it. */
export function ourMergeFile(puzzle) {
  const {
    regions,
    conflicts: [{ kind, proposal } = {}],
  } = firstFile(puzzle);
  const labels = { local: 'local', base: 'base', remote: 'remote' };
  return toText(kind === 'broken' ? assemble(regions, () => proposal) : withMarkers(regions, labels));
}
