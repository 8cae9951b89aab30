import { isUtf8 } from 'node:buffer';
import { chmodSync, lstatSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError } from '@mergerace/shared/input-error';
import { hash } from '@mergerace/shared/random';

const MAX_MEGABYTES = 10;

export type ObstacleKind =
  | 'binary'
  | 'not-utf8'
  | 'oversized'
  | 'symlink'
  | 'submodule'
  | 'rename'
  | 'delete-modify'
  | 'mode'
  | 'filter'
  | 'generated'
  | 'notebook'
  | 'edited'
  | 'other';

/** Why a conflict is left to the user. */
export class Obstacle extends InputError {
  readonly kind: ObstacleKind;

  constructor(kind: ObstacleKind, message: string) {
    super(message.replace(/^./, (first) => first.toUpperCase()));
    this.kind = kind;
  }
}

export function checkSize(bytes: number, name: string): void {
  if (bytes > MAX_MEGABYTES * 1e6)
    throw new Obstacle('oversized', `${name} is over the limit of ${MAX_MEGABYTES} MB.`);
}

/** Keeps a byte-order mark, so that it can be written back. */
export function decode(bytes: Uint8Array, name: string): string {
  // Git's own test for binary files.
  if (bytes.subarray(0, 8000).includes(0)) throw new Obstacle('binary', `${name} is binary, or UTF-16.`);
  if (!isUtf8(bytes)) throw new Obstacle('not-utf8', `${name} is not UTF-8 text.`);
  return new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
}

/** Gives nothing for a missing file, a folder or a link. */
export function readPlainFile(path: string): Buffer | undefined {
  return lstatSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path) : undefined;
}

/** Replaces a file in one step, so that it is never half written, and keeps its mode. */
export function replaceFile(path: string, content: string | Uint8Array): void {
  // The name is always the same, so that the next run removes a draft that a killed run left.
  const draft = join(dirname(path), `.mergerace-${hash(basename(path)).toString(16)}`);
  try {
    rmSync(draft, { force: true });
    writeFileSync(draft, content, { flag: 'wx', mode: 0o600, flush: true });
    chmodSync(draft, statSync(path).mode);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
