import { chunksOf, type Versions } from '../merge/merge.ts';
import { CONFIDENCE } from './confidence.ts';
import { declaredFirst, nameInUse } from './strategies/names.ts';
import {
  containsOther,
  identical,
  independentAdditions,
  keepDeletion,
  oneSideUnchanged,
  whitespaceOnly,
} from './strategies/sides.ts';
import { wordMerge } from './strategies/words.ts';
import type { Proposal, Strategy } from './strategy.ts';
import { type Conflict, STAGES, type Stage, type Suggestion } from './suggestion.ts';
import { type Survey, survey } from './survey.ts';

const STRATEGIES: [Stage, Strategy][] = [
  ['sides', identical],
  ['sides', oneSideUnchanged],
  ['sides', whitespaceOnly],
  ['sides', keepDeletion],
  ['sides', containsOther],
  ['words', wordMerge],
  ['names', declaredFirst],
  ['names', nameInUse],
  ['sides', independentAdditions],
];

/** The best guess for one chunk. */
export function suggest(conflict: Conflict, index: number, stages: readonly Stage[] = STAGES): Suggestion {
  const chunk = chunksOf(conflict.regions)[index];
  if (!chunk) throw new RangeError(`${conflict.path} has no chunk ${index + 1}`);
  return rate(propose(chunk, survey(conflict), stages));
}

/** The best guess for every chunk. It reads the file once. */
export function suggestAll(conflict: Conflict, stages: readonly Stage[] = STAGES): Suggestion[] {
  const file = survey(conflict);
  return chunksOf(conflict.regions).map((chunk) => rate(propose(chunk, file, stages)));
}

function propose(chunk: Versions, file: Survey, stages: readonly Stage[]): Proposal {
  for (const [stage, strategy] of STRATEGIES) {
    const proposal = stages.includes(stage) && strategy(chunk, file);
    if (proposal) return proposal;
  }
  return {
    strategy: 'prefer-local',
    lines: chunk.local,
    reason: 'No rule settles this, so local is only a guess.',
  };
}

function rate(proposal: Proposal): Suggestion {
  return { ...proposal, confidence: CONFIDENCE[proposal.strategy] };
}
