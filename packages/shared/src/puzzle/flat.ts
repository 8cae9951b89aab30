import type { Lines } from '../merge/lines.ts';
import type { Key } from './key.ts';
import { oneStop, type Puzzle } from './puzzle.ts';
import type { PuzzleView } from './view.ts';

/** A one-file puzzle with all its fields side by side, as replays send it and as logs of format 1 hold it. */
export interface FlatPuzzle extends PuzzleView, Key, Pick<Puzzle, 'id' | 'title' | 'pack' | 'concepts'> {
  proposals: (Lines | null)[];
}

export function fromFlat(flat: FlatPuzzle): Puzzle {
  const {
    id,
    title,
    tier,
    source,
    pack,
    concepts,
    operation,
    path,
    regions,
    endings,
    checks,
    modules,
    answers,
  } = flat;
  // A file that is handed in whole differs from a broken merge only in having no proposal.
  const conflicts = flat.proposals.map((proposal) => ({
    kind:
      flat.kind === 'conflict'
        ? ('content' as const)
        : proposal
          ? ('broken' as const)
          : ('whole-file' as const),
    proposal,
  }));
  const stops = oneStop(flat, { path, regions, endings, conflicts });
  const key = { checks, modules, answers, proof: flat.proved && [] };
  return { id, title, tier, source, pack, concepts, operation, stops, key };
}
