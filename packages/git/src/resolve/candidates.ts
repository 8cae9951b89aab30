import { sameLines } from '@mergerace/shared/merge/lines';
import type { Chunk } from '@mergerace/shared/merge/merge';
import { applyPick, type Pick } from '@mergerace/shared/merge/resolution';
import type { Suggestion } from '@mergerace/shared/resolver/suggestion';

/** One way to resolve a chunk. The less likely it is, the higher its cost. */
export interface Option extends Suggestion {
  cost: number;
}

/** Bounds the memory. It is more than the most runs that can be asked for. */
const MAX_WAITING = 2000;

/** In the order in which they are tried: those that keep the work of both sides come first. */
const PICKS: [Pick, string][] = [
  ['both-local-first', 'both sides, local first'],
  ['both-remote-first', 'both sides, remote first'],
  ['local', 'local'],
  ['remote', 'remote'],
];

/** The suggestion, then each pick that gives something else. A surer suggestion is given up later. */
export function optionsFor(chunk: Chunk, suggestion: Suggestion): Option[] {
  const options = [{ ...suggestion, cost: 0 }];
  const reluctance = 1 - Math.log2(1 - Math.min(suggestion.confidence, 0.99));
  for (const [pick, name] of PICKS) {
    const lines = applyPick(chunk, pick);
    if (options.some((option) => sameLines(option.lines, lines))) continue;
    const cost = reluctance + options.length / 10;
    options.push({ lines, cost, confidence: 0, strategy: pick, reason: `Your command passes with ${name}.` });
  }
  return options;
}

/** Every choice of one item from each list, the cheapest in sum first. Each list must rise in cost. */
export function* cheapestFirst<T extends { cost: number }>(lists: readonly (readonly T[])[]): Generator<T[]> {
  // Each choice is reached in one way only, since no list before `from` is advanced again.
  const waiting = [{ places: lists.map(() => 0), from: 0, cost: 0 }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { places, from, cost } = next;
    yield places.map((place, index) => lists[index]?.[place] as T);
    for (const [index, place] of places.entries()) {
      const [now, after] = [lists[index]?.[place], lists[index]?.[place + 1]];
      if (index >= from && now && after)
        waiting.push({
          places: places.with(index, place + 1),
          from: index,
          cost: cost - now.cost + after.cost,
        });
    }
    waiting.sort((a, b) => b.cost - a.cost);
    waiting.splice(0, waiting.length - MAX_WAITING);
  }
}
