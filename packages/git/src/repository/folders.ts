import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { InputError } from '@mergerace/shared/input-error';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** The full path of a folder to write to, which must be new or empty. */
export function requireNewFolder(name: string): string {
  const folder = resolve(name);
  const found = statSync(folder, { throwIfNoEntry: false });
  if (found && (!found.isDirectory() || readdirSync(folder).length))
    throw new InputError(`${folder} already exists, and is not overwritten. Name a new folder.`);
  return folder;
}

/** Runs `work` with a temporary folder, and removes it afterwards, even on Ctrl+C. */
export async function inScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'mergerace-'));
  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  const stop = (signal: (typeof SIGNALS)[number]): void => {
    remove();
    process.exit(128 + constants.signals[signal]);
  };
  for (const signal of SIGNALS) process.once(signal, stop);
  try {
    return await work(folder);
  } finally {
    for (const signal of SIGNALS) process.off(signal, stop);
    remove();
  }
}
