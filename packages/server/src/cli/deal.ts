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

export function deal({ tier, seed, count, source }: DealFlags): void {
  const { curated, snippets } = builtInShelf();
  const dealer = new Dealer(
    { curated: source === 'generated' ? [] : curated, snippets: source === 'curated' ? [] : snippets },
    seed,
  );
  for (let dealt = 0; dealt < count; dealt++) console.log(JSON.stringify(toLine(dealer.conflict(tier))));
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
