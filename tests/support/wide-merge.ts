import { curatedMerge } from '@mergerace/shared/puzzle/whole/curated';
import { MergeFile } from '@mergerace/shared/puzzle/whole/merge-file';

/** A whole merge of this many files, each with one conflict that local solves, and `lines` of code around it. */
export function wideMerge(count, lines = 60) {
  const paths = Array.from(
    { length: count },
    (_, number) => `src/part-${String(number).padStart(2, '0')}.js`,
  );
  const filler = (path) =>
    Array.from({ length: lines }, (_, line) => `export const line${line} = '${path} ${line}';\n`).join('');
  const files = (value) =>
    Object.fromEntries(paths.map((path) => [path, `export const size = ${value};\n${filler(path)}`]));
  return {
    title: 'Wide',
    tier: 5,
    concepts: ['wide'],
    base: files(1),
    local: { branch: 'main', message: 'Make it 2', files: files(2) },
    remote: { branch: 'topic', message: 'Make it 3', files: files(3) },
    checks: paths.map((file) => ({ name: `${file} has 2`, for: 'local', file, run: 'size', expect: 2 })),
    answers: paths.map((file) => ({ file, accepted: ['local'], why: 'It is 2.' })),
  };
}

export const readMerge = (written) => curatedMerge('wide', MergeFile.parse(written), 2);
