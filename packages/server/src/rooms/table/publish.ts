import { progressOf, type RoomState, type SeatSnapshot, SeatState } from '@mergerace/shared/protocol/state';
import { MODES } from '@mergerace/shared/table/modes';
import { runningMatch, type Table } from '@mergerace/shared/table/table';
import type { Attendance } from './attendance.ts';

/** All that a move changes of it. False if that is nothing, as for about half of all moves. */
export function publishProgress(state: RoomState, table: Table, id: string): boolean {
  const seat = state.seats.get(id);
  const { landed, fixing, score, streak } = progressOf(table.match?.racers[id]);
  const isSame =
    !seat ||
    (seat.landed === landed && seat.fixing === fixing && seat.score === score && seat.streak === streak);
  if (!isSame) seat.assign({ landed, fixing, score, streak });
  return !isSame;
}

/** Copies what the whole room may see into the schema state, which sends only what differs. */
export function publish(state: RoomState, table: Table, attendance: Attendance, started: boolean): void {
  const match = runningMatch(table);
  const phase = !match ? 'lobby' : started ? 'racing' : 'countdown';
  if (state.phase !== phase) state.assign({ phase, changedAt: Date.now() });
  state.host = MODES[table.mode].isPublic ? '' : attendance.host;
  state.round = match ? table.round : 0;
  state.length = match?.deal.length ?? 0;
  state.startsAt = match?.startsAt ?? 0;
  state.endsAt = match?.endsAt ?? 0;

  const shown = new Map<string, SeatSnapshot>();
  for (const { id, nickname, level } of match ? table.entrants : []) {
    const connected = level !== null;
    shown.set(id, { nickname, level: level ?? '', ready: true, connected, ...progressOf(match?.racers[id]) });
  }
  for (const { id, nickname } of table.seats) {
    const { ready, awaySince } = attendance.of(id);
    shown.set(id, {
      nickname,
      level: '',
      ready,
      connected: awaySince === null,
      ...progressOf(match?.racers[id]),
    });
  }

  for (const id of [...state.seats.keys()]) if (!shown.has(id)) state.seats.delete(id);
  for (const [id, seat] of shown) {
    if (state.seats.has(id)) state.seats.get(id)?.assign(seat);
    else state.seats.set(id, new SeatState(seat));
  }
}
