import { byIdentity } from '../by-identity.ts';
import { otherSide } from '../merge/merge.ts';
import { MIRRORED, PICKS } from '../merge/resolution.ts';
import type { Key } from './key.ts';
import type { MergedFile, Puzzle } from './puzzle.ts';

/** The same merge, made from the other branch. All who are dealt a puzzle that way share one copy. */
export const swapSides = byIdentity((puzzle: Puzzle): Puzzle => {
  const stops = puzzle.stops.map(({ local, remote, files, numbers }) => ({
    numbers,
    local: remote,
    remote: local,
    files: files.map(swapFile),
  }));
  return { ...puzzle, stops, key: swapKey(puzzle.key) };
});

function swapFile({ regions, endings, versions, ...file }: MergedFile): MergedFile {
  return {
    ...file,
    versions: versions && { base: versions.base, local: versions.remote, remote: versions.local },
    regions: regions.map((region) => ({ ...region, local: region.remote, remote: region.local })),
    endings: endings && {
      ...endings,
      unterminated: endings.unterminated.map((version) =>
        version === 'base' ? version : otherSide(version),
      ),
    },
  };
}

function swapKey({ checks, answers, ...key }: Key): Key {
  return {
    ...key,
    checks: checks.map((check) => (check.for === 'merge' ? check : { ...check, for: otherSide(check.for) })),
    answers: answers.map((answer) => ({
      ...answer,
      accepted: PICKS.filter((pick) => answer.accepted.includes(MIRRORED[pick])),
      mistakes: answer.mistakes.map((mistake) => ({ ...mistake, loses: otherSide(mistake.loses) })),
    })),
  };
}
