import { commitCommand } from '@mergerace/git/repository/fast-import';
import { git, withoutUserSettings } from '@mergerace/git/repository/run';
import { UnsupportedMerge } from '@mergerace/shared/merge/tree';
import { mergeTrees } from '@mergerace/shared/puzzle/whole/files';
import { Random } from '@mergerace/shared/random';
import { expect, it } from 'vitest';
import { ourIndex } from '../support/whole-git.ts';
import { temporaryPaths } from './setup.ts';

const CASES = 1000;
const PATHS = [
  'a.txt',
  'b.txt',
  'c.txt',
  'é.txt',
  'src/a.txt',
  'src/d.txt',
  'lib/a.txt',
  'lib/deep/e.txt',
  'lib/deep/f.txt',
];
const newPath = temporaryPaths();

/** Three small trees. No line is repeated in a file, since git's two diffs may then draw different chunks. */
function randomTrees(seed) {
  const random = new Random(`trees ${seed}`);
  const upTo = (count) => random.oneOf([...Array(count).keys()]);
  let count = 0;
  const line = () => `${random.oneOf(['line', 'línea 行', 'a long line '.repeat(7)])} ${count++}`;
  const fresh = () => ({
    lines: Array.from({ length: upTo(8) }, line),
    binary: random.chance(0.12),
    crlf: random.chance(0.15),
    open: random.chance(0.15),
    executable: random.chance(0.1),
  });
  const base = new Map(Array.from({ length: 1 + upTo(4) }, () => [random.oneOf(PATHS), fresh()]));
  const side = () => {
    const files = new Map(base);
    for (let changes = 1 + upTo(4); changes && files.size; changes--) {
      const [path, file] = random.oneOf([...files]);
      const edit = () =>
        files.set(path, {
          ...file,
          lines: file.lines.toSpliced(
            upTo(file.lines.length + 1),
            upTo(3),
            ...Array.from({ length: upTo(3) }, line),
          ),
        });
      const flip = () => {
        const trait = random.oneOf(['executable', 'crlf', 'open']);
        files.set(path, { ...file, [trait]: !file[trait] });
      };
      const add = () => files.set(random.oneOf(PATHS), random.chance(0.8) ? fresh() : file);
      const rename = () => files.delete(path) && files.set(random.oneOf(PATHS), file);
      random.oneOf([edit, edit, edit, edit, flip, add, rename, rename, () => files.delete(path)])();
    }
    return files;
  };
  const toBlob = ({ lines, binary, crlf, open, executable }) => {
    const end = crlf ? '\r\n' : '\n';
    const text = lines.join(end) + (open || !lines.length ? '' : end);
    const blob = binary
      ? { content: Buffer.from(`\0${text}`).toString('base64'), binary }
      : { content: text };
    return { ...blob, executable: executable || undefined };
  };
  const toTree = (files) => new Map([...files].map(([path, file]) => [path, toBlob(file)]));
  return { base: toTree(base), local: toTree(side()), remote: toTree(side()) };
}

it('merges random trees as git does, or refuses them', async () => {
  const cases = Array.from({ length: CASES }, (_, seed) => randomTrees(seed));
  const folder = newPath();
  const run = async (args, input?) => (await git(folder, args, { input, env: withoutUserSettings() })).text;
  await git('.', ['init', '--bare', folder], { env: withoutUserSettings() });
  const commands = cases.flatMap((trees, seed) =>
    Object.values(trees).map((tree, version) =>
      commitCommand(
        { branch: `${seed}-${version}`, message: `${seed} ${version}` },
        tree,
        3 * seed + version + 1,
        version && 3 * seed + 1,
      ),
    ),
  );
  await run(['fast-import', '--quiet', '--date-format=now'], Buffer.concat(commands));
  const pairs = cases.map((_, seed) => `${seed}-1 ${seed}-2\n`).join('');
  const records = (await run(['merge-tree', '--stdin', '--no-messages'], pairs)).split('\0\0', CASES);
  const merged = records.map((record) => record.split('\0'));

  // One commit holds all merged trees, so that one process lists them.
  const all = await run(
    ['mktree'],
    merged.map(([, tree], seed) => `040000 tree ${tree}\t${seed}\n`).join(''),
  );
  const listing = Map.groupBy(
    (await run(['ls-tree', '-rz', all.trim()])).matchAll(/(\d+) blob (\w+)\t(\d+)\/([^\0]+)/g),
    (entry) => Number(entry[3]),
  );
  const kinds = new Set();
  let refused = 0;
  for (const [seed, trees] of cases.entries()) {
    let files = [];
    try {
      files = mergeTrees(trees);
    } catch (error) {
      if (!(error instanceof UnsupportedMerge)) throw error;
      refused++;
      continue;
    }
    const [isClean, , ...unmerged] = merged[seed];
    const clean = (listing.get(seed) ?? []).flatMap(([, mode, id, , path]) =>
      unmerged.some((stage) => stage.endsWith(`\t${path}`)) ? [] : [`${mode} ${id} 0\t${path}`],
    );
    const conflicts = files.flatMap((file) => file.conflicts);
    expect
      .soft([ourIndex(files).sort(), !conflicts.length], `seed ${seed}`)
      .toEqual([[...clean, ...unmerged].sort(), isClean === '1']);
    for (const { kind } of conflicts) kinds.add(kind);
  }
  expect([...kinds].sort()).toEqual([
    'add/add',
    'binary',
    'content',
    'modify/delete',
    'rename/delete',
    'rename/rename',
  ]);
  expect(refused).toBeLessThan(CASES / 4);
});
