import { judge } from '@mergerace/server/grading/judge';
import { createSandbox } from '@mergerace/server/grading/sandbox';
import { decide } from '@mergerace/server/opponent/opponent';
import { builtInShelf } from '@mergerace/server/packs/library';
import { applyEvent, createMatch } from '@mergerace/shared/match/match';
import { DEFAULT_SETTINGS } from '@mergerace/shared/match/settings';
import { viewFor } from '@mergerace/shared/match/view';
import { chunksOf } from '@mergerace/shared/merge/merge';
import { applyResolution, PICKS } from '@mergerace/shared/merge/resolution';
import { Dealer } from '@mergerace/shared/puzzle/deal';
import { isOpen } from '@mergerace/shared/puzzle/puzzle';
import { Random } from '@mergerace/shared/random';
import { rightResolution } from './player.ts';

export const shelf = builtInShelf();
const sandbox = createSandbox();
export const runChecks = (job) => sandbox({ ...job, stopAtFailure: true });

const size = (lines) => lines.join('\n').length;
const longer = ({ local, remote }) => (size(local) >= size(remote) ? 'local' : 'remote');

/** Ways to pick without understanding. */
export const BLIND = {
  ...Object.fromEntries(PICKS.map((pick) => [pick, () => pick])),
  'longer side': longer,
  'shorter side': (chunk) => (longer(chunk) === 'local' ? 'remote' : 'local'),
  'more lines': ({ local, remote }) => (local.length >= remote.length ? 'local' : 'remote'),
  'fewer lines': ({ local, remote }) => (local.length <= remote.length ? 'local' : 'remote'),
};

/** The share of keyed chunks that each blind strategy gets right. */
export function blindAccuracy(puzzles) {
  const keyed = puzzles
    .flatMap(({ regions, answers }) =>
      chunksOf(regions).map((chunk, index) => ({ chunk, answer: answers[index] })),
    )
    .filter(({ answer }) => !isOpen(answer));
  const share = (choose) =>
    keyed.filter(({ chunk, answer }) => answer.accepted.includes(choose(chunk))).length / keyed.length;
  return Object.fromEntries(Object.entries(BLIND).map(([name, choose]) => [name, share(choose)]));
}

export function dealMany(tier, count, source = 'both') {
  const stock = {
    curated: source === 'generated' ? [] : shelf.curated,
    snippets: source === 'curated' ? [] : shelf.snippets,
  };
  // A dealer for each, as no match is long enough to use up the curated puzzles.
  return Array.from({ length: count }, (_, seed) => new Dealer(stock, `${tier}-${seed}`).conflict(tier));
}

function scripted(chunkMs, choose) {
  return (view, puzzle, random) => {
    const { pr, step, stage, current, waitMs } = view;
    if (current === null)
      return {
        move: { pr, step, action: stage === 'merge' ? 'auto-merge' : 'next' },
        delayMs: chunkMs && 1000,
      };
    return {
      move: { pr, step, action: 'resolve', resolution: choose(puzzle, current, random) },
      delayMs: waitMs + chunkMs,
    };
  };
}

/** Answers in no time at all. With no strategy, at random. */
export const guesser = (strategy) =>
  scripted(0, (puzzle, index, random) => ({
    pick: strategy ? strategy(chunksOf(puzzle.regions)[index]) : random.oneOf(PICKS),
  }));

/** `accuracy` is over keyed chunks, since an open one cannot be got wrong. */
export const reader = (chunkMs, accuracy) =>
  scripted(chunkMs, (puzzle, index, random) => {
    const wrong = PICKS.filter((pick) => !puzzle.answers[index].accepted.includes(pick));
    return wrong.length && !random.chance(accuracy)
      ? { pick: random.oneOf(wrong) }
      : rightResolution(puzzle, index);
  });

export const opponent = (level) => (view, _puzzle, random) => decide(view, level, random);

/** Plays one deal through the real fold and the real judge, on a simulated clock. Gives the racer. */
export async function simulate(player, seed, changes = {}) {
  const settings = { ...DEFAULT_SETTINGS, ...changes };
  const random = new Random(`player ${seed}`);
  const deal = new Dealer(shelf, `deal ${seed}`).match(settings);
  let match = createMatch(settings, deal, ['me'], 0);
  for (let at = 0; match.racers.me.finishedAt === null; ) {
    const view = viewFor(match, 'me', at);
    const puzzle = deal[view.pr];
    const { move, delayMs } = player(view, puzzle, random);
    at += delayMs;
    if (at > (match.endsAt ?? at)) break;
    const lines = move.resolution && applyResolution(chunksOf(puzzle.regions)[view.current], move.resolution);
    const report = lines && (await judge(puzzle, view.current, lines, runChecks));
    match = applyEvent(match, { type: 'move', racer: 'me', at, move, report });
  }
  return { ...match.racers.me, deal };
}

export async function simulateMany(player, matches, settings) {
  const racers = [];
  for (let seed = 0; seed < matches; seed++) racers.push(await simulate(player, seed, settings));
  return racers;
}

export const meanScore = (racers) => racers.reduce((sum, { score }) => sum + score, 0) / racers.length;

export function firstTryAccuracy(racers) {
  const tries = racers.flatMap(({ plays }) => plays.flat().flatMap(({ attempts }) => attempts.slice(0, 1)));
  return tries.filter(({ report }) => report.passed).length / tries.length;
}

export function distinctShare(puzzles) {
  // The same puzzle with its sides swapped is no other puzzle.
  const key = ({ regions }) =>
    ['local', 'remote']
      .map((side) => regions.flatMap((region) => region[side]).join('\n'))
      .sort()
      .join('\0');
  return new Set(puzzles.map(key)).size / puzzles.length;
}
