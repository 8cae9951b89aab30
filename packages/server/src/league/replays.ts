import type { MoveEvent } from '@mergerace/shared/match/moves';
import type { Ghost } from '@mergerace/shared/match/recording';
import type { Replay } from '@mergerace/shared/protocol/league';
import { Refusal } from '@mergerace/shared/protocol/refusal';
import {
  applyTableEvent,
  createTable,
  type TableCreated,
  type TableEvent,
} from '@mergerace/shared/table/table';
import type { Store } from '../store/store.ts';
import { dayOf } from './day.ts';
import { isPresentable } from './nicknames.ts';

/** A finished race, from its room's log. A class has no row in `matches`, and so no replay. */
export async function readRecording(store: Store, id: string): Promise<Replay> {
  const missing = new Refusal('no-such-room', 'No replay is at that link. It may be mistyped, or too old.');
  const row =
    /^\w+$/.test(id) &&
    (await store.db.selectFrom('matches').selectAll().where('id', '=', id).executeTakeFirst());
  if (!row || row.mode === 'lesson' || row.mode === 'practice') throw missing;
  if (row.day !== null && row.day >= dayOf(Date.now()))
    throw new Refusal('too-early', "The daily challenge's replays open when its day has ended.");

  const [created, ...events] = (await store.read(row.room)).events as [TableCreated?, ...TableEvent[]];
  if (!created?.mode) throw missing;
  let table = createTable(created);
  const moves: MoveEvent[] = [];
  for (const stored of events) {
    table = applyTableEvent(table, stored);
    const { match, matchId, entrants } = table;
    if (!match || matchId !== id || stored.type !== 'played') continue;
    const { event } = stored;
    // A gap has moved the start, so this leaves it out. A move never goes before its racer's last.
    const earliest = moves.findLast(({ racer }) => event.type === 'move' && racer === event.racer)?.at ?? 0;
    if (event.type === 'move') moves.push({ ...event, at: Math.max(earliest, event.at - match.startsAt) });
    if (!match.over) continue;

    const ids = entrants.flatMap(({ guest }) => guest ?? []);
    const kept = await store.db
      .selectFrom('guests')
      .select('id')
      .where('id', 'in', ['', ...ids])
      .execute();
    return {
      ...{ settings: match.settings, deal: match.deal, endedAt: row.ended_at },
      moves: moves.sort((a, b) => a.at - b.at),
      entrants: entrants.map(({ id, nickname, level, left, guest }) => {
        const isDeleted = guest && !kept.some((other) => other.id === guest);
        return { id, level, left, nickname: isDeleted || !isPresentable(nickname) ? 'Player' : nickname };
      }),
    };
  }
  throw missing;
}

/** A recording holds answers, as a review does, but the checks' source stays on the server. */
export function publicReplay(recording: Replay): Replay {
  const deal = recording.deal.map(
    ({
      id,
      title,
      tier,
      source,
      kind,
      concepts,
      path,
      operation,
      local,
      remote,
      regions,
      proposals,
      answers,
    }) => ({
      ...{ id, title, tier, source, kind, concepts, path, operation, local, remote, regions, proposals },
      answers: answers.map(({ accepted, solutions, why, hint }) => ({
        accepted,
        solutions: solutions.slice(0, 1),
        mistakes: [],
        why,
        hint,
      })),
      modules: {},
      checks: [],
    }),
  );
  return { ...recording, deal };
}

export function ghostOf({ entrants, moves }: Replay, racer: string): Ghost {
  const entrant = entrants.find(({ id, level }) => id === racer && !level);
  if (!entrant) throw new Refusal('malformed', 'ghost: that race had no such player');
  return { nickname: entrant.nickname, moves: moves.filter((move) => move.racer === racer) };
}
