import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { findPuzzle } from '@mergerace/cli/exercises/find-puzzle';
import { exportPuzzle as exportFound } from '@mergerace/git/exercise/export';
import { afterAll, expect } from 'vitest';

/** Gives new paths in a folder that is removed after the file's tests. */
export function temporaryPaths() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'mergerace-')));
  afterAll(() => rmSync(root, { recursive: true }));
  let count = 0;
  return (name = 'folder') => {
    const parent = join(root, String(++count));
    mkdirSync(parent);
    return join(parent, name);
  };
}

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    if (content === null) rmSync(path);
    else writeFileSync(path, content, { mode: String(content).startsWith('#!') ? 0o755 : 0o644 });
  }
}

export function filesIn(folder) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
}

/** The environment of a user with no identity, and every setting that could spoil a merge or a commit. */
export function awkwardUser(home) {
  writeFiles(home, {
    '.gitconfig': `
      [user]
        useConfigOnly = true
      [core]
        autocrlf = true
        safecrlf = true
        hooksPath = ${join(home, 'hooks')}
      [commit]
        gpgSign = true
      [gpg]
        program = false
      [merge]
        conflictStyle = merge
        ff = only
        verifySignatures = true
      [rebase]
        backend = apply
      [rerere]
        enabled = true
      [init]
        defaultBranch = trunk
      [log]
        showSignature = true`,
    '.config/git/attributes': '* merge=union text eol=crlf conflict-marker-size=12\n',
    'hooks/pre-commit': '#!/bin/sh\nexit 1\n',
  });
  return {
    HOME: home,
    XDG_CONFIG_HOME: join(home, '.config'),
    GIT_CONFIG_GLOBAL: join(home, '.gitconfig'),
    GIT_EDITOR: 'true',
    LC_ALL: 'C',
  };
}

/** Runs a command as the learner would paste it, with their settings. It has to succeed. */
export function paste(cwd, command) {
  const { status, stdout, stderr } = spawnSync(command, { cwd, shell: true, encoding: 'utf8' });
  expect(status, `${command}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

export const exportPuzzle = async (id, folder, pack) => exportFound(findPuzzle(id, pack), folder, pack);
