import type { Lines } from '../merge/lines.ts';
import { findMarker } from '../merge/markers.ts';
import { confidenceOf, risksOf } from './confidence.ts';
import { factsOf } from './file-facts.ts';
import type { Part } from './part.ts';
import {
  independentAdditions,
  sameAddition,
  sharedHeading,
  sortedAdditions,
} from './strategies/additions.ts';
import { changelogUnion } from './strategies/changelog.ts';
import { aroundCommas } from './strategies/commas.ts';
import { containsEdits, containsOther, containsWords, heldElsewhere } from './strategies/containment.ts';
import { keyedEntries } from './strategies/entries.ts';
import {
  commentOnly,
  deletedComment,
  followQuotes,
  formatOnly,
  whitespaceOnly,
} from './strategies/formatting.ts';
import { lineMerge } from './strategies/lines.ts';
import { listUnion } from './strategies/lists.ts';
import { followMove, followRename, lostDeclaration, nameInUse } from './strategies/names.ts';
import { furtherNumber, higherVersion } from './strategies/numbers.ts';
import { dependencyOrder } from './strategies/order.ts';
import { identical, keepDeletion, largerChange, oneSideUnchanged } from './strategies/sides.ts';
import { wordMerge } from './strategies/words.ts';
import type { Proposal, Strategy, Surroundings } from './strategy.ts';
import { doubted } from './strategy.ts';
import { type ConflictedFile, DEPTHS, type Depth, type Suggestion } from './suggestion.ts';

/** They are tried in this order, and the first that applies gives the suggestion. */
const STRATEGIES: [Depth, Strategy][] = [
  ['names', followMove],
  ['sides', identical],
  ['sides', oneSideUnchanged],
  ['sides', whitespaceOnly],
  ['words', followQuotes],
  ['sides', containsOther],
  ['words', formatOnly],
  ['words', containsEdits],
  ['names', followRename],
  ['words', keyedEntries],
  ['words', aroundCommas],
  ['words', heldElsewhere],
  ['words', changelogUnion],
  ['words', lineMerge],
  ['names', nameInUse],
  ['words', deletedComment],
  ['sides', keepDeletion],
  ['words', higherVersion],
  ['words', furtherNumber],
  ['words', listUnion],
  ['words', containsWords],
  ['words', wordMerge],
  ['words', commentOnly],
  ['words', sharedHeading],
  ['words', sameAddition],
  ['names', dependencyOrder],
  ['words', sortedAdditions],
  ['sides', independentAdditions],
];

/** The best guess for one chunk. */
export function suggest(
  conflict: ConflictedFile,
  index: number,
  depths: readonly Depth[] = DEPTHS,
): Suggestion {
  const found = locateChunks(conflict)[index];
  if (!found) throw new RangeError(`${conflict.path} has no chunk ${index + 1}`);
  return bestGuess(found, depths);
}

/** The best guess for every chunk, from one reading of the file. */
export function suggestAll(conflict: ConflictedFile, depths: readonly Depth[] = DEPTHS): Suggestion[] {
  return locateChunks(conflict).map((found) => bestGuess(found, depths));
}

type Located = [chunk: Part, place: Surroundings];

function locateChunks(conflict: ConflictedFile): Located[] {
  const file = factsOf(conflict);
  const mergedAt = (index: number): Lines => {
    const region = conflict.regions[index];
    return region?.kind === 'context' ? region.merged : [];
  };
  return file.regions.flatMap((region, index): Located[] => {
    return region.kind === 'chunk'
      ? [[region, { file, above: mergedAt(index - 1), below: mergedAt(index + 1) }]]
      : [];
  });
}

function bestGuess([chunk, place]: Located, depths: readonly Depth[]): Suggestion {
  const strategies = STRATEGIES.flatMap(([depth, strategy]) => (depths.includes(depth) ? [strategy] : []));
  const found = propose(chunk, place, strategies);
  // Deleting the words around a row of signs can leave what reads as a conflict marker.
  const proposal = findMarker(found.lines, chunk) >= 0 ? largerChange(chunk, place.file) : found;
  const { strategy, lines, reason, guess } = doubted(
    proposal,
    !proposal.guess && lostDeclaration(chunk, place.file),
  );
  return {
    strategy,
    lines,
    reason,
    guess,
    confidence: confidenceOf(strategy, risksOf(chunk, lines, place.file), guess),
  };
}

function propose(chunk: Part, place: Surroundings, strategies: Strategy[]): Proposal {
  for (const strategy of strategies) {
    // The recursion ends because a strategy never gets its own parts. `aroundCommas` only suits a whole chunk.
    const solve = (simpler: Part): Proposal =>
      propose(
        simpler,
        place,
        strategies.filter((other) => other !== strategy && other !== aroundCommas),
      );
    const proposal = strategy(chunk, { ...place, solve });
    if (proposal) return proposal;
  }
  return largerChange(chunk, place.file);
}
