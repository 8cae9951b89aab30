import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { toLines } from '@mergerace/shared/merge/lines';
import { chunksOf, merge } from '@mergerace/shared/merge/merge';
import { PICKS } from '@mergerace/shared/merge/resolution';
import { fitsTier, ONE_FILE_TIERS } from '@mergerace/shared/puzzle/tiers';
import { expect, it } from 'vitest';
import { BUILT, mergerace } from '../support/served.ts';

const deal = (flags) => mergerace(['deal', ...flags.split(' ')]);
const puzzlesOf = ({ stdout }) => toLines(stdout).map((line) => JSON.parse(line));

it.each(ONE_FILE_TIERS)(
  'prints tier-%i puzzles a line each: whole files, and the chunks that they give',
  (tier) => {
    const result = deal(`--tier ${tier} --seed s --count 12`);
    const puzzles = puzzlesOf(result);
    expect([result.status, result.stderr, puzzles.length]).toEqual([0, '', 12]);
    expect(new Set(puzzles.map(({ source }) => source))).toEqual(new Set(['generated', 'curated']));

    for (const puzzle of puzzles) {
      expect(puzzle).toMatchObject({ id: expect.any(String), tier, path: expect.any(String) });
      const [base, local, remote] = [puzzle.base, puzzle.local, puzzle.remote].map(toLines);
      const computed = chunksOf(merge({ base, local, remote }));
      expect(puzzle.chunks).toMatchObject(computed.map(({ kind, ...lines }) => lines));
      expect(PICKS).toEqual(expect.arrayContaining(puzzle.chunks.flatMap(({ accepted }) => accepted)));
      expect(fitsTier(tier, puzzle.chunks)).toBe(true);
    }
  },
);

it('gives the same bytes for the same seed, and a longer deal starts with the shorter', () => {
  const { stdout } = deal('--tier 3 --seed größe --count 5');
  expect(deal('--tier 3 --seed größe --count 8').stdout.slice(0, stdout.length)).toBe(stdout);
  expect(deal('--tier 3 --seed other --count 5').stdout).not.toBe(stdout);
});

it.each(['generated', 'curated'])('keeps to the source %s, for more puzzles than are curated', (source) => {
  const sources = puzzlesOf(deal(`--tier 1 --count 90 --source ${source}`)).map((puzzle) => puzzle.source);
  expect(sources).toEqual(Array(90).fill(source));
});

it('ends quietly when its reader has had enough', async () => {
  const child = spawn(process.execPath, [BUILT, 'deal', '--tier', '3', '--count', '100000']);
  child.stdout.once('data', () => child.stdout.destroy());
  const [[status], errors] = await Promise.all([once(child, 'exit'), text(child.stderr)]);
  expect([status, errors]).toEqual([0, '']);
});

it.each([
  ['--count 1', '--tier'],
  ['--tier 5', 'from 1 to 4'],
  ['--tier 1 --count 1.5', 'from 1 to 100000'],
  ['--tier 1 --source mine', 'generated, curated'],
])('refuses %s', (flags, cause) => {
  expect(deal(flags)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
});

it('deals in the language that is asked for, and says where nothing is generated', () => {
  const puzzles = puzzlesOf(deal('--tier 2 --count 5 --source generated --language python'));
  expect(
    puzzles.filter(({ id, path }) => id.startsWith('generated:py-') && path.endsWith('.py')),
  ).toHaveLength(5);
  expect(deal('--tier 2 --source generated --language java')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('No puzzles are generated in java'),
  });
});
