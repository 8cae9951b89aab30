import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { ROOT } from '../support/served.ts';

const STARTER = join(ROOT, 'content/starter-pack');
export const PUZZLE = readFileSync(join(STARTER, 'first-puzzle.yaml'), 'utf8');

/** A folder that lasts as long as the test. */
export function workingFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'mergerace-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A working folder that holds the starter pack as `mine`, with these files written over it. */
export function folderWithPack(files = {}) {
  const folder = workingFolder();
  cpSync(STARTER, join(folder, 'mine'), { recursive: true });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, 'mine', name), content);
  return folder;
}
