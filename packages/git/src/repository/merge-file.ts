import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { VERSIONS, type Versions } from '@mergerace/shared/merge/merge';
import { git } from './run.ts';

/** The exit status is the number of conflicts, up to 127. */
const CONFLICT_COUNTS = Array.from({ length: 128 }, (_, count) => count);

/** What git itself makes of three versions. */
export async function gitMergeFile(
  versions: Record<keyof Versions, string | Uint8Array>,
  options: readonly string[],
) {
  const folder = mkdtempSync(join(tmpdir(), 'mergerace-merge-'));
  try {
    for (const name of VERSIONS) writeFileSync(join(folder, name), versions[name]);
    // As a merge driver we inherit GIT_DIR, which may be a relative path and so wrong in this folder.
    const env = { GIT_DIR: undefined, GIT_WORK_TREE: undefined };
    return await git(folder, ['merge-file', '--stdout', ...options, 'local', 'base', 'remote'], {
      allow: CONFLICT_COUNTS,
      env,
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
