import { RACE_LOG } from '@mergerace/shared/log/log';
import type { MoveEvent } from '@mergerace/shared/match/moves';
import type { Recording } from '@mergerace/shared/match/recording';
import type { Match } from '@mergerace/shared/match/state';
import type { Replay } from '@mergerace/shared/protocol/league';
import { conflictsOf, isWhole, type Puzzle } from '@mergerace/shared/puzzle/puzzle';
import { puzzleView } from '@mergerace/shared/puzzle/view';
import { GHOST_ID, type LineUp, type RaceEntrant, type RaceRoom } from '@mergerace/shared/race/race-room';
import { Refusal } from '@mergerace/shared/refusal';
import type { Database } from '../store/database.ts';
import type { Store } from '../store/store.ts';
import { dayOf } from './day.ts';
import { skillsOf } from './guests.ts';
import { isPresentable } from './nicknames.ts';
import { dealIdOf } from './results.ts';

const ANONYMOUS = 'Player';

export type StoredRecording = Omit<Recording, 'entrants'> & { entrants: RaceEntrant[]; endedAt: number };

/** A room as it stood when the match that `isWanted` had just ended, and that match's moves. */
export async function readFinished(
  store: Store,
  code: string,
  isWanted: (room: RaceRoom) => boolean,
): Promise<{ room: RaceRoom; match: Match; moves: MoveEvent[] } | undefined> {
  const moves: MoveEvent[] = [];
  let found: { room: RaceRoom; match: Match } | undefined;
  await store.read(code, RACE_LOG, (stored, room) => {
    const { match } = room;
    if (!match || stored.type !== 'played' || !isWanted(room)) return;
    const { event } = stored;
    if (event.type === 'end') found = { room, match };
    if (event.type !== 'move') return;
    // A stop of the clock has moved the start, so these times leave it out. None may precede the racer's last.
    const earliest = moves.findLast(({ racer }) => racer === event.racer)?.at ?? 0;
    moves.push({ ...event, at: Math.max(earliest, event.at - match.startsAt) });
  });
  return found && { ...found, moves: moves.sort((a, b) => a.at - b.at) };
}

/** A finished race, from its room's log. A class has no row in `matches`, and so no replay. */
export async function readRecording(store: Store, id: string): Promise<StoredRecording> {
  const row =
    /^\w+$/.test(id) &&
    (await store.db.selectFrom('matches').selectAll().where('id', '=', id).executeTakeFirst());
  if (!row || row.mode === 'lesson' || row.mode === 'practice') throw new Refusal('no-such-replay');
  if (row.day !== null && row.day >= dayOf(store.clock.now())) throw new Refusal('replay-too-soon');
  const finished =
    (await store.kindOf(row.room)) === 'table' &&
    (await readFinished(store, row.room, ({ matchId }) => matchId === id));
  if (!finished) throw new Refusal('no-such-replay');

  const { settings, rules, deal } = finished.match;
  const entrants = (await withoutDeletedNames(store.db, finished.room)).map((entrant) => ({
    ...entrant,
    nickname: isPresentable(entrant.nickname) ? entrant.nickname : ANONYMOUS,
  }));
  return { settings, rules, deal, entrants, moves: finished.moves, endedAt: row.ended_at };
}

/** The entrants of a finished match, without the names of those who have deleted their profiles since. */
export async function withoutDeletedNames(db: Database, room: RaceRoom): Promise<RaceEntrant[]> {
  const guestOf = ({ level, guest }: RaceEntrant) => (level === 'ghost' ? room.ghost?.guest : guest);
  const kept = await skillsOf(
    db,
    room.entrants.flatMap((entrant) => guestOf(entrant) ?? []),
  );
  const isUntraced = room.ghost && room.ghost.guest === undefined && !(await hasResultOfGhost(db, room));
  return room.entrants.map((entrant) => {
    const guest = guestOf(entrant);
    const isDeleted = guest ? !kept[guest] : entrant.level === 'ghost' && isUntraced;
    return isDeleted ? { ...entrant, nickname: ANONYMOUS } : entrant;
  });
}

/** A log of format 1 does not say whose its ghost was. That guest is still there if the ghost's result is. */
async function hasResultOfGhost(db: Database, { match, matchId, ghost }: RaceRoom): Promise<boolean> {
  const result = await db
    .selectFrom('results')
    .select('guest')
    .where('deal', '=', dealIdOf(match as Match))
    .where('racer', '=', ghost?.moves[0]?.racer ?? '')
    .where('score', '=', match?.racers[GHOST_ID]?.score ?? 0)
    .where('match', '!=', matchId)
    .executeTakeFirst();
  return result !== undefined;
}

/** A replay holds answers, as a review does. The checks' source, and who the guests are, stay on the server. */
export function publicReplay({ settings, rules, deal, entrants, moves, endedAt }: StoredRecording): Replay {
  const named = entrants.map(({ id, nickname, level, left }) => ({ id, nickname, level, left }));
  return { settings, rules, deal: deal.map(withoutChecks), entrants: named, moves, endedAt };
}

function withoutChecks(puzzle: Puzzle): Replay['deal'][number] {
  const { id, title, concepts } = puzzle;
  const answers = puzzle.key.answers.map((answer) => ({
    ...answer,
    solutions: answer.solutions.slice(0, 1),
    mistakes: [],
  }));
  const key = { answers, modules: {}, checks: [] };
  if (isWhole(puzzle)) return { ...puzzle, key };
  return {
    ...puzzleView(puzzle),
    id,
    title,
    concepts,
    proposals: conflictsOf(puzzle).map(({ proposal }) => proposal),
    ...key,
  };
}

export function againstGhost({ deal, rules, entrants, moves }: StoredRecording, racer: string): LineUp {
  const entrant: RaceEntrant | undefined = entrants.find(({ id, level }) => id === racer && !level);
  if (!entrant) throw new Refusal('no-such-ghost');
  const { nickname, guest = null } = entrant;
  return { deal, rules, ghost: { nickname, guest, moves: moves.filter((move) => move.racer === racer) } };
}
