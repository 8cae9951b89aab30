import { decide } from '@mergerace/server/opponent/opponent';
import { builtInPack, sourceOf } from '@mergerace/server/packs/library';
import { applyEvent } from '@mergerace/shared/match/match';
import { RULES } from '@mergerace/shared/match/rules';
import { DEFAULT_SETTINGS, dealtLanguage } from '@mergerace/shared/match/settings';
import { createMatch } from '@mergerace/shared/match/state';
import { viewFor } from '@mergerace/shared/match/view';
import { chunksOf, SIDES } from '@mergerace/shared/merge/merge';
import { applyResolution, PICKS } from '@mergerace/shared/merge/resolution';
import { Dealer } from '@mergerace/shared/puzzle/deal';
import { DEAL_LANGUAGES, languageOfPuzzle } from '@mergerace/shared/puzzle/deal-language';
import { judge } from '@mergerace/shared/puzzle/judge';
import { isOpen } from '@mergerace/shared/puzzle/key';
import { conflictsOf, firstFile, isWhole } from '@mergerace/shared/puzzle/puzzle';
import { swapSides } from '@mergerace/shared/puzzle/swap';
import { Random } from '@mergerace/shared/random';
import { runChecks as runAllChecks } from './checks.ts';
import { rightResolution } from './player.ts';

export const builtIn = builtInPack();
/** What each language deals. */
export const sources = Object.fromEntries(DEAL_LANGUAGES.map((name) => [name, sourceOf(builtIn, name)]));
/** The curated puzzles of tiers 1 to 4. */
export const oneFile = builtIn.curated.filter((puzzle) => !isWhole(puzzle));
/** Each of those but the ones in Python, which are slow to run: of them, one in six. `npm run prove` takes all. */
export const sampled = oneFile.filter(
  (puzzle, index) => languageOfPuzzle(puzzle) !== 'python' || index % 6 === 0,
);
export const runChecks = (job) => runAllChecks({ ...job, stopAtFailure: true });

const characters = (lines) => lines.join('\n').length;
const lineCount = (lines) => lines.length;
const sidesWith = (extreme, measure) => (chunk) =>
  SIDES.filter((side) => measure(chunk[side]) === extreme(measure(chunk.local), measure(chunk.remote)));

/** Ways to pick without understanding. Each gives the picks that it tosses a coin between: two on a tie. */
export const BLIND = {
  ...Object.fromEntries(PICKS.map((pick) => [pick, () => [pick]])),
  'longer side': sidesWith(Math.max, characters),
  'shorter side': sidesWith(Math.min, characters),
  'more lines': sidesWith(Math.max, lineCount),
  'fewer lines': sidesWith(Math.min, lineCount),
};

const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

/** The share of keyed chunks that each blind strategy gets right. */
export function blindAccuracy(puzzles) {
  const keyed = puzzles.flatMap(conflictsOf).filter(({ answer }) => !isOpen(answer));
  const share = (choose) =>
    mean(keyed.map(({ chunk, answer }) => mean(choose(chunk).map((pick) => answer.accepted.includes(pick)))));
  return Object.fromEntries(Object.entries(BLIND).map(([name, choose]) => [name, share(choose)]));
}

export function dealMany(tier, count, source = 'both', language = 'javascript') {
  const drawn = {
    curated: source === 'generated' ? [] : sources[language].curated,
    snippets: source === 'curated' ? [] : sources[language].snippets,
  };
  // A dealer for each, as no match is long enough to use up the curated puzzles.
  return Array.from({ length: count }, (_, seed) => new Dealer(drawn, `${tier}-${seed}`).conflict(tier));
}

/** A language's own puzzles, as often as they are dealt: a merge from either branch, any other as written. */
export function curatedAsDealt(language, puzzles = oneFile) {
  return puzzles
    .filter((puzzle) => languageOfPuzzle(puzzle) === language)
    .flatMap((puzzle) => [puzzle, puzzle.operation === 'merge' ? swapSides(puzzle) : puzzle]);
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
export const guesser = (strategy = () => PICKS) =>
  scripted(0, (puzzle, index, random) => ({
    pick: random.oneOf(strategy(chunksOf(firstFile(puzzle).regions)[index])),
  }));

/** `accuracy` is over keyed chunks, since an open one cannot be got wrong. */
export const reader = (chunkMs, accuracy) =>
  scripted(chunkMs, (puzzle, index, random) => {
    const wrong = PICKS.filter((pick) => !puzzle.key.answers[index].accepted.includes(pick));
    return wrong.length && !random.chance(accuracy)
      ? { pick: random.oneOf(wrong) }
      : rightResolution(puzzle, index);
  });

export const opponent = (level) => (view, _puzzle, random) => decide(view, level, random);

/** Plays one deal through the real fold and the real judge, on a simulated clock. Gives the racer. */
export async function simulate(player, seed, changes = {}) {
  const settings = { ...DEFAULT_SETTINGS, ...changes };
  const random = new Random(`player ${seed}`);
  const deal = new Dealer(sources[dealtLanguage(settings)], `deal ${seed}`).match(settings);
  let match = createMatch({ settings, rules: RULES, deal }, ['me'], 0);
  for (let at = 0; match.racers.me.finishedAt === null; ) {
    const view = viewFor(match, 'me', at);
    const puzzle = deal[view.pr];
    const { move, delayMs } = await player(view, puzzle, random);
    at += delayMs;
    if (at > (match.endsAt ?? at)) break;
    const lines =
      move.resolution && applyResolution(chunksOf(firstFile(puzzle).regions)[view.current], move.resolution);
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

export const meanScore = (racers) => mean(racers.map(({ score }) => score));

export function firstTryAccuracy(racers) {
  const tries = racers.flatMap(({ plays }) => plays.flat().flatMap(({ attempts }) => attempts.slice(0, 1)));
  return tries.filter(({ report }) => report.passed).length / tries.length;
}

export function distinctShare(puzzles) {
  // The same puzzle with its sides swapped is no other puzzle.
  const key = (puzzle) =>
    ['local', 'remote']
      .map((side) =>
        firstFile(puzzle)
          .regions.flatMap((region) => region[side])
          .join('\n'),
      )
      .sort()
      .join('\0');
  return new Set(puzzles.map(key)).size / puzzles.length;
}
