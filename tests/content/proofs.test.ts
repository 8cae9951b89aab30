import { generate } from '@mergerace/shared/puzzle/generator/generate';
import { nameOf } from '@mergerace/shared/puzzle/generator/snippet';
import { judge } from '@mergerace/shared/puzzle/judge';
import { isOpen } from '@mergerace/shared/puzzle/key';
import { conflictsOf } from '@mergerace/shared/puzzle/puzzle';
import { swapSides } from '@mergerace/shared/puzzle/swap';
import { ONE_FILE_TIERS, tierFor } from '@mergerace/shared/puzzle/tiers';
import { puzzleView } from '@mergerace/shared/puzzle/view';
import { describe, expect, it } from 'vitest';
import { audit, auditTyping } from '../support/audit.ts';
import { builtIn, oneFile, runChecks, sampled, sources } from '../support/simulation.ts';

const { snippets } = sources.javascript;

/** Built-in puzzles keep to less than their tiers allow: two chunks in tier 2, and above it mostly keyed ones. */
function isTypical({ tier, key: { answers } }) {
  const keyed = answers.filter((answer) => !isOpen(answer)).length;
  return (
    tierFor(answers) === tier &&
    (tier <= 2 ? answers.length <= 2 : keyed > 1 && keyed > answers.length / 2 && answers.length <= 4)
  );
}

describe('the curated puzzles of one file', () => {
  it('are typical of their tiers', () => {
    const conflicted = oneFile.filter((puzzle) => puzzleView(puzzle).kind === 'conflict');
    expect(conflicted.filter((puzzle) => !isTypical(puzzle)).map(({ id }) => id)).toEqual([]);
  });

  it('are as many and as varied as the README says', () => {
    expect(oneFile.length).toBeGreaterThanOrEqual(80);
    expect(new Set(oneFile.flatMap(({ concepts }) => concepts)).size).toBeGreaterThanOrEqual(20);
    expect(
      oneFile.map(puzzleView).filter(({ tier, kind }) => tier === 4 && kind === 'conflict').length,
    ).toBeGreaterThanOrEqual(15);
  });

  // `pack check` is run on them as written. An audit also fails if the base, typed back, passes the checks.
  it.each(sampled)(
    '$id is what git makes, and is proven with its sides swapped and when typed',
    async (puzzle) => {
      expect(await audit(swapSides(puzzle), runChecks)).toEqual([]);
      expect(await auditTyping(puzzle, runChecks)).toEqual([]);
    },
  );

  it("mix a machine's right proposals with wrong ones", async () => {
    const verdicts = [];
    for (const puzzle of sampled.filter((puzzle) => puzzleView(puzzle).kind === 'conflict')) {
      for (const [index, { proposal: lines }] of conflictsOf(puzzle).entries())
        if (lines) verdicts.push((await judge(puzzle, index, lines, runChecks)).passed);
    }
    expect(verdicts.filter(Boolean).length / verdicts.length).toBeGreaterThan(1 / 3);
    expect(verdicts.filter(Boolean).length / verdicts.length).toBeLessThan(2 / 3);
  });
});

describe('the generator', () => {
  it('has at least 20 snippets, and 15 in Python', () => {
    expect(snippets.length).toBeGreaterThanOrEqual(20);
    expect(sources.python.snippets.length).toBeGreaterThanOrEqual(15);
  });

  it('gives every snippet a name of its own', () => {
    expect(new Set(builtIn.snippets.map(nameOf)).size).toBe(builtIn.snippets.length);
  });

  // Python is slow to run, so only one small puzzle is proved here. `npm run prove` takes every tier.
  it.each(sources.python.snippets)(
    'makes puzzles of every tier from $path, and a sound one',
    async (snippet) => {
      for (const tier of ONE_FILE_TIERS) expect(isTypical(generate(snippet, tier, 'a'))).toBe(true);
      expect(await audit(generate(snippet, 2, snippet.path), runChecks)).toEqual([]);
    },
  );

  it.each(snippets)('makes sound puzzles of every tier from $path', async (snippet) => {
    for (const tier of ONE_FILE_TIERS) {
      for (const seed of ['a', 'b']) {
        const puzzle = generate(snippet, tier, seed);
        expect([puzzle.id, isTypical(puzzle), await audit(puzzle, runChecks)]).toEqual([puzzle.id, true, []]);
      }
    }
    const clean = generate(snippet, 1, 'a', 'clean');
    expect([clean.key.answers, await audit(clean, runChecks)]).toEqual([[], []]);
  });
});
