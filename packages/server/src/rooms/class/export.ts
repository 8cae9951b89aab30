import type { Class, ClassEvent } from '@mergerace/shared/classroom/class';
import { duellistOf } from '@mergerace/shared/classroom/duel-round';
import { type ClassReport, type Marks, reportOf, type Work } from '@mergerace/shared/classroom/report';
import type { Duelled } from '@mergerace/shared/duel/duel-match';
import { puzzleFor } from '@mergerace/shared/match/state';
import { toText } from '@mergerace/shared/merge/lines';
import { stringify } from 'csv-stringify/sync';

const EXPORT_FORMAT = 1;

const isoTime = (time: number | null): string => (time === null ? '' : new Date(time).toISOString());

const playedIn = (events: readonly ClassEvent[]) => events.filter((event) => event.type === 'played');

/** These learners' moves, in the order in which they were stored. */
export function movesOf(
  state: Class,
  events: readonly ClassEvent[],
  learners: ReadonlySet<string>,
): object[] {
  return events.flatMap((stored): object | object[] => {
    if (stored.type === 'duelled') return duelMoveOf(state, stored, learners);
    if (stored.type !== 'played') return [];
    const { event, round } = stored;
    if ((event.type !== 'move' && event.type !== 'hand-in') || !learners.has(event.racer)) return [];
    const move =
      event.type === 'move'
        ? event.move
        : { action: event.type, pr: event.pr, resolution: { text: toText(event.lines) } };
    const match = state.rounds[round]?.match;
    const racer = match?.racers[event.racer];
    const puzzle = match?.deal[move.pr];
    // An attempt keeps the checks of the verdict that its move was stored with.
    const attempt = racer?.plays[move.pr]
      ?.flatMap(({ attempts }) => attempts)
      .find(({ report }) => report.checks === event.report?.checks);
    return {
      learner: event.racer,
      at: isoTime(event.at),
      round: round + 1,
      puzzle: puzzle?.id,
      ...move,
      swapped: Boolean(match && racer && puzzleFor(match, { sides: racer.sides }, move.pr) !== puzzle),
      passed: event.report?.passed,
      accepted: attempt?.accepted || undefined,
    };
  });
}

function duelMoveOf(state: Class, stored: Duelled, learners: ReadonlySet<string>): object[] {
  const { at, round, event } = stored;
  const learner = duellistOf(state, stored);
  if (event.type !== 'move' || !learner || !learners.has(learner)) return [];
  const { action, step, by, judged } = event;
  const duel = state.rounds[round]?.duel?.duel.id;
  const passed = judged?.verdict.passed;
  return [{ learner, at: isoTime(at), round: round + 1, duel, action, step, by, text: judged?.text, passed }];
}

/** The report, every move of every learner, and the host's rulings. */
export function exportOf(state: Class, events: readonly ClassEvent[]): object {
  const moves = movesOf(state, events, new Set(state.roster.seats.map(({ id }) => id)));
  const rulings = playedIn(events).flatMap(({ event, round }) => {
    if (event.type !== 'ruling') return [];
    const { at, pr, chunk, gist, accepted } = event;
    return {
      at: isoTime(at),
      round: round + 1,
      puzzle: state.rounds[round]?.deal[pr]?.id,
      pr,
      chunk,
      text: gist,
      accepted,
    };
  });
  return { format: EXPORT_FORMAT, ...reportOf(state), moves, rulings };
}

/** A row for each learner. New columns go at the end, since spreadsheets refer to columns by position. */
export function toCsv({ learners, rounds, concepts }: ClassReport): string {
  const roundNames = rounds.map(({ number, title }) => `Round ${number} ${title}`);
  const conceptNames = concepts.map(({ concept }) => concept);
  const headings = (names: string[], columns: string[]): string[] =>
    names.flatMap((name) => columns.map((column) => `${name}: ${column}`));
  const counts = ({ right, tried }: Marks): number[] => [right, tried];
  const extent = (work: Work): (number | string)[] => [
    work.possible,
    work.dealt,
    work.done,
    isoTime(work.firstMoveAt),
    isoTime(work.lastMoveAt),
  ];

  const header = [
    ['Learner', 'Score', 'Right first time', 'Tried'],
    headings([...roundNames, ...conceptNames], ['right', 'tried']),
    ['Possible', 'Puzzles dealt', 'Puzzles done', 'First move', 'Last move'],
    headings(roundNames, ['possible', 'dealt', 'done', 'first move', 'last move']),
    headings(conceptNames, ['possible']),
  ].flat();
  const rows = learners.map((learner) => [
    learner.nickname,
    learner.score,
    ...[learner, ...learner.rounds, ...learner.concepts].flatMap(counts),
    ...[learner, ...learner.rounds].flatMap(extent),
    ...learner.concepts.map(({ possible }) => possible),
  ]);
  return csvOf([header, ...rows]);
}

/** Text that a spreadsheet would run as a formula gets an apostrophe. The byte-order mark tells it that this is UTF-8. */
export function csvOf(rows: (string | number | null)[][], { bom = true } = {}): string {
  return stringify(rows, { bom, escape_formulas: true, quoted_string: true, record_delimiter: 'windows' });
}
