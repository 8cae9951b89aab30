import type { Class, ClassEvent } from '@mergerace/shared/classroom/class';
import { type ClassReport, reportOf, type Tally } from '@mergerace/shared/classroom/report';
import { puzzleFor } from '@mergerace/shared/match/match';
import { toText } from '@mergerace/shared/merge/lines';
import { stringify } from 'csv-stringify/sync';

const EXPORT_FORMAT = 1;

/** The report, and every move of every learner in the order in which they were stored. */
export function exportOf(state: Class, events: readonly ClassEvent[]): object {
  const learners = new Set(state.learners.map(({ id }) => id));
  const moves = events.flatMap((stored) => {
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
    return {
      ...{ learner: event.racer, at: new Date(event.at).toISOString(), round: round + 1, puzzle: puzzle?.id },
      ...move,
      swapped: Boolean(match && racer && puzzleFor(match, racer, move.pr) !== puzzle),
      passed: event.report?.passed,
    };
  });
  return { format: EXPORT_FORMAT, ...reportOf(state), moves };
}

/** A row for each learner. The byte-order mark tells a spreadsheet that it is UTF-8. */
export function toCsv({ learners, rounds, concepts }: ClassReport): string {
  const headings = (name: string): string[] => [`${name}: right`, `${name}: tried`];
  const counts = ({ right, tried }: Tally): number[] => [right, tried];
  const rows = [
    [
      ...['Learner', 'Score', 'Right first time', 'Tried'],
      ...rounds.flatMap(({ number, title }) => headings(`Round ${number} ${title}`)),
      ...concepts.flatMap(({ concept }) => headings(concept)),
    ],
    ...learners.map((learner) => [
      learner.nickname,
      learner.score,
      ...[learner, ...learner.rounds, ...learner.concepts].flatMap(counts),
    ]),
  ];
  return stringify(rows, {
    bom: true,
    escape_formulas: true,
    quoted_string: true,
    record_delimiter: 'windows',
  });
}
