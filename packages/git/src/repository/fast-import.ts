import type { Tree } from '@mergerace/shared/merge/tree';
import type { Commit } from '@mergerace/shared/puzzle/operation';
import { bufferOf, modeOf } from './blobs.ts';

/** One commit in the language of `git fast-import`, which then prints its id. `parent` is the mark of an earlier one. */
export function commitCommand(
  { branch, message }: Commit,
  tree: Tree,
  mark: number,
  parent?: number,
): Buffer {
  const data = (bytes: Buffer): (string | Buffer)[] => [`data ${bytes.length}\n`, bytes, '\n'];
  const parts = [
    `commit refs/heads/${branch}\nmark :${mark}\ncommitter Mergerace <puzzle@example.invalid> now\n`,
    ...data(Buffer.from(`${message}\n`)),
    parent ? `from :${parent}\ndeleteall\n` : '',
    ...[...tree].flatMap(([path, blob]) => [
      `M ${modeOf(blob)} inline ${JSON.stringify(path)}\n`,
      ...data(bufferOf(blob)),
    ]),
    `\nget-mark :${mark}\n`,
  ];
  return Buffer.concat(parts.map((part) => Buffer.from(part)));
}
