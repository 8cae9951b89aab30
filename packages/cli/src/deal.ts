import { pipeline } from 'node:stream/promises';
import { builtInPack, sourceOf } from '@mergerace/server/packs/library';
import { InputError } from '@mergerace/shared/input-error';
import { toText } from '@mergerace/shared/merge/lines';
import { Dealer } from '@mergerace/shared/puzzle/deal';
import type { DealLanguage } from '@mergerace/shared/puzzle/deal-language';
import { conflictsOf, type Puzzle, versionsOf } from '@mergerace/shared/puzzle/puzzle';
import type { Tier } from '@mergerace/shared/puzzle/tiers';
import { puzzleView } from '@mergerace/shared/puzzle/view';

export interface DealFlags {
  tier: Tier;
  seed: string;
  count: number;
  language?: DealLanguage;
  source?: Puzzle['source'];
}

export async function deal({ tier, seed, count, source, language }: DealFlags): Promise<void> {
  const { curated, snippets } = sourceOf(builtInPack(), language);
  if (source === 'generated' && !snippets.length)
    throw new InputError(`No puzzles are generated in ${language}. Leave out --source to get curated ones.`);
  const dealer = new Dealer(
    { curated: source === 'generated' ? [] : curated, snippets: source === 'curated' ? [] : snippets },
    seed,
  );
  function* lines(): Generator<string> {
    for (let dealt = 0; dealt < count; dealt++) yield `${JSON.stringify(toLine(dealer.conflict(tier)))}\n`;
  }
  await pipeline(lines, process.stdout).catch((error: NodeJS.ErrnoException) => {
    // A reader such as `head` closes the pipe early, which is no failure.
    if (error.code !== 'EPIPE') throw error;
  });
}

function toLine(puzzle: Puzzle): object {
  const { id, concepts } = puzzle;
  const { tier, source, path, operation, local, remote, regions } = puzzleView(puzzle);
  const versions = versionsOf({ regions });
  return {
    id,
    tier,
    source,
    path,
    concepts,
    operation,
    base: toText(versions.base),
    local: toText(versions.local),
    remote: toText(versions.remote),
    commits: { local, remote },
    chunks: conflictsOf(puzzle).map(
      ({ chunk: { base, local, remote }, answer: { accepted, solutions, why } }) => ({
        base,
        local,
        remote,
        accepted,
        solutions,
        why,
      }),
    ),
  };
}
