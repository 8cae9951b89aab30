import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Versions } from '@mergerace/shared/merge/merge';
import { git } from './run.ts';

const VERSIONS = ['local', 'base', 'remote'] as const;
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
    // A driver inherits a GIT_DIR that may be relative.
    const env = { GIT_DIR: undefined, GIT_WORK_TREE: undefined };
    return await git(folder, ['merge-file', '--stdout', ...options, ...VERSIONS], {
      allow: CONFLICT_COUNTS,
      env,
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
