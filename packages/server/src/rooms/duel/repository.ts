import fs from 'node:fs';
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, relative, sep } from 'node:path';
import { MAIN_BRANCH } from '@mergerace/shared/duel/duel';
import type { History } from '@mergerace/shared/duel/history';
import { zipSync } from 'fflate';
import git from 'isomorphic-git';

/** A reserved domain, since players have no address here. */
const EMAIL = 'duel@mergerace.invalid';

/** A zip file with one folder, which is a git repository with its main branch checked out. It needs no git. */
export async function zippedRepository(history: History, folder: string): Promise<Uint8Array> {
  const dir = await mkdtemp(join(tmpdir(), 'mergerace-duel-'));
  try {
    await writeRepository(history, dir);
    const files: Record<string, Uint8Array> = {};
    for (const entry of await readdir(dir, { recursive: true, withFileTypes: true })) {
      const path = join(entry.parentPath, entry.name);
      if (entry.isFile()) files[[folder, ...relative(dir, path).split(sep)].join('/')] = await readFile(path);
    }
    return zipSync(files);
  } finally {
    await rm(dir, { recursive: true, force: true });
  }
}

async function writeRepository({ path, commits, branches }: History, dir: string): Promise<void> {
  const repository = { fs, dir };
  const stage = async (text: string): Promise<void> => {
    await writeFile(join(dir, path), text);
    // The index takes a file for unchanged if its size and second are, so its entry is made anew.
    await git.remove({ ...repository, filepath: path });
    await git.add({ ...repository, filepath: path });
  };
  await git.init({ ...repository, defaultBranch: MAIN_BRANCH });
  await mkdir(dirname(join(dir, path)), { recursive: true });

  const ids: string[] = [];
  for (const { parents, author, at, message, text } of commits) {
    await stage(text);
    // Git reads angle brackets as the ends of an address.
    const name = author.replace(/[<>]/g, '').trim() || 'Player';
    ids.push(
      await git.commit({
        ...repository,
        message,
        parent: parents.map((parent) => ids[parent] as string),
        author: { name, email: EMAIL, timestamp: Math.floor(at / 1000), timezoneOffset: 0 },
        noUpdateBranch: true,
      }),
    );
  }
  for (const [branch, index] of Object.entries(branches))
    await git.writeRef({ ...repository, ref: `refs/heads/${branch}`, value: ids[index] as string });
  await stage(commits[branches[MAIN_BRANCH] as number]?.text ?? '');
}
