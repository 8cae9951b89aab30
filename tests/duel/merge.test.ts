import { readDuels } from '@mergerace/server/packs/duels';
import { PATHS } from '@mergerace/server/paths';
import { mergeTexts } from '@mergerace/shared/duel/attempts';
import { indentOf, toLines, toText } from '@mergerace/shared/merge/lines';
import { withMarkers } from '@mergerace/shared/merge/markers';
import { chunksOf, VERSIONS, versionOf } from '@mergerace/shared/merge/merge';
import { Random } from '@mergerace/shared/random';
import { expect, it } from 'vitest';
import { gitMergeFile } from '../support/git.ts';

const MERGES = Number(process.env.DUEL_MERGES ?? 400);
const LABELS = { local: 'local', base: 'base', remote: 'remote' };
const rounds = readDuels(PATHS.puzzles).flatMap(({ duel }) => duel.rounds);

/** What people do to a file, the slips and the sabotage included. Repeated and moved lines are the hard part. */
function edited(text, known, random) {
  let lines = toLines(text);
  const some = (most) => 1 + Math.floor(random.fraction() * most);
  for (let edits = some(4); edits; edits--) {
    const [at, count] = [Math.floor(random.fraction() * lines.length), some(3)];
    const block = lines.slice(at, at + count);
    const indent = indentOf(lines[at] ?? '');
    lines = random.oneOf([
      () => lines.toSpliced(at, count),
      () => lines.toSpliced(at, 0, ...block),
      () => lines.toSpliced(at, 0, ''),
      () => lines.toSpliced(at, 0, random.oneOf(known)),
      () => lines.toSpliced(at, 1, `${lines[at]} // ${some(3)}`),
      () => lines.toSpliced(at, 0, `${indent}step${some(3)}();`),
      () =>
        lines.toSpliced(at, count, `${indent}if (a) {`, ...block.map((line) => `  ${line}`), `${indent}}`),
      () => lines.toSpliced(at, count).toSpliced(some(lines.length), 0, ...block),
      () => lines.map((line) => line.replace(/^ +/, '$&$&')),
    ])();
  }
  return toText(lines);
}

it("merges random edits of the duels' bases and changes exactly as git does", () => {
  let conflicts = 0;
  const differing = [];
  for (let seed = 0; seed < MERGES; seed++) {
    const random = new Random(`duel merge ${seed}`);
    const { base, tickets, merged } = rounds[seed % rounds.length];
    const [local, remote] = tickets.map(({ changes }) =>
      edited(random.oneOf([base, random.oneOf(changes)]), toLines(merged), random),
    );
    const regions = mergeTexts(base, local, remote);
    expect(Object.fromEntries(VERSIONS.map((name) => [name, toText(versionOf(regions, name))]))).toEqual({
      base,
      local,
      remote,
    });
    conflicts += Math.sign(chunksOf(regions).length);
    if (toText(withMarkers(regions, LABELS)) !== gitMergeFile(regions)) differing.push(seed);
  }
  expect(differing).toEqual([]);
  expect(conflicts).toBeGreaterThan(MERGES / 2);
  expect(conflicts).toBeLessThan(MERGES);
});
