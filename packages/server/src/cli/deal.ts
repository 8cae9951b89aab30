import { pipeline } from 'node:stream/promises';
import { toText } from '@mergerace/shared/merge/lines';
import { chunksOf, versionOf } from '@mergerace/shared/merge/merge';
import { Dealer } from '@mergerace/shared/puzzle/deal';
import type { Puzzle } from '@mergerace/shared/puzzle/puzzle';
import type { Tier } from '@mergerace/shared/puzzle/tiers';
import { builtInShelf } from '../packs/library.ts';

export interface DealFlags {
  tier: Tier;
  seed: string;
  count: number;
  source?: Puzzle['source'];
}

export async function deal({ tier, seed, count, source }: DealFlags): Promise<void> {
  const { curated, snippets } = builtInShelf();
  const dealer = new Dealer(
    { curated: source === 'generated' ? [] : curated, snippets: source === 'curated' ? [] : snippets },
    seed,
  );
  function* lines(): Generator<string> {
    for (let dealt = 0; dealt < count; dealt++) yield `${JSON.stringify(toLine(dealer.conflict(tier)))}\n`;
  }
  await pipeline(lines, process.stdout).catch((error: NodeJS.ErrnoException) => {
    // The reader has had enough, as `head` does.
    if (error.code !== 'EPIPE') throw error;
  });
}

function toLine({
  id,
  tier,
  source,
  path,
  concepts,
  operation,
  regions,
  answers,
  ...commits
}: Puzzle): object {
  return {
    ...{ id, tier, source, path, concepts, operation },
    base: toText(versionOf(regions, 'base')),
    local: toText(versionOf(regions, 'local')),
    remote: toText(versionOf(regions, 'remote')),
    commits: { local: commits.local, remote: commits.remote },
    chunks: chunksOf(regions).map(({ base, local, remote }, index) => {
      const answer = answers[index];
      return {
        base,
        local,
        remote,
        accepted: answer?.accepted,
        solutions: answer?.solutions,
        why: answer?.why,
      };
    }),
  };
}
