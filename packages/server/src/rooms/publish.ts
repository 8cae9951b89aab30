import { landedCount, type Racer } from '@mergerace/shared/match/racer';
import type { Settings } from '@mergerace/shared/match/settings';
import {
  type RoomState,
  type SeatSnapshot,
  SeatState,
  SettingsState,
} from '@mergerace/shared/protocol/state';
import type { Race } from './race.ts';
import type { Seats } from './seats.ts';

export function publishSettings(state: RoomState, settings: Settings): void {
  state.settings = new SettingsState(settings);
}

/** Copies what the whole room may see into the schema state, which sends only what differs. */
export function publish(state: RoomState, seats: Seats, race: Race | undefined): void {
  const running = race?.match.over ? undefined : race;
  const phase = !running ? 'lobby' : running.started ? 'racing' : 'countdown';
  if (state.phase !== phase) state.assign({ phase, changedAt: Date.now() });
  state.host = seats.host?.id ?? '';
  state.length = running?.match.deal.length ?? 0;
  state.startsAt = running?.match.startsAt ?? 0;
  state.endsAt = running?.match.endsAt ?? 0;

  const shown = new Map<string, SeatSnapshot>();
  for (const { id, nickname, level } of running?.entrants ?? []) {
    shown.set(id, {
      nickname,
      level: level ?? '',
      ready: true,
      connected: level !== null,
      ...progressOf(running?.match.racers[id]),
    });
  }
  for (const { id, nickname, ready, awaySince } of seats.all) {
    shown.set(id, {
      nickname,
      level: '',
      ready,
      connected: awaySince === null,
      ...progressOf(running?.match.racers[id]),
    });
  }

  for (const id of [...state.seats.keys()]) if (!shown.has(id)) state.seats.delete(id);
  for (const [id, seat] of shown) {
    if (state.seats.has(id)) state.seats.get(id)?.assign(seat);
    else state.seats.set(id, new SeatState(seat));
  }
}

function progressOf(
  racer: Racer | undefined,
): Pick<SeatSnapshot, 'racing' | 'landed' | 'fixing' | 'score' | 'streak'> {
  return {
    racing: racer !== undefined,
    landed: racer ? landedCount(racer) : 0,
    fixing: racer?.stage === 'fix',
    score: racer?.score ?? 0,
    streak: racer?.streak ?? 0,
  };
}
