import { otherPlace, PLACES, type Place } from '@mergerace/shared/duel/duel';
import {
  checkDuelClock,
  type Duelled,
  isDueToOpen,
  type NumberedDuel,
  type PairEvent,
  positionOf,
} from '@mergerace/shared/duel/duel-match';
import { checkMove, type DuelAction, type DuelMove, judgeMove } from '@mergerace/shared/duel/moves';
import { nextOpening } from '@mergerace/shared/duel/opening';
import {
  currentRound,
  deadlineOf,
  isFinished,
  isPlayedByAi,
  type Mover,
  type Pair,
  type PlayedRound,
  phaseOf,
  seatOf,
} from '@mergerace/shared/duel/pair';
import { duelViewFor, type SeatLookup } from '@mergerace/shared/duel/view';
import { languageOf } from '@mergerace/shared/languages/languages';
import { hasStarted } from '@mergerace/shared/match/clock';
import type { DuelMoveMessage } from '@mergerace/shared/protocol/duel-messages';
import { Refusal } from '@mergerace/shared/refusal';
import type { Roster } from '@mergerace/shared/roster/roster';
import { Timer } from '../../clock.ts';
import { aiMove } from '../../opponent/duellist.ts';
import { Turns } from '../../turns.ts';
import type { Room } from '../kind.ts';

const TICK_MS = 1000;
/** Somebody whose partner waits gets this long to come back, before the AI stands in. */
export const AWAY_MS = 60_000;

/** All pairs' next rounds are prepared on one account of the grader's time, so a player's run goes ahead of them. */
const OPENINGS = 'openings';

type DuelsRoom = Pick<
  Room<{ roster: Roster }, Duelled>,
  'code' | 'state' | 'services' | 'sockets' | 'presence' | 'storageFailure'
> & { record(event: Duelled): Promise<void> };

export function seatsOf({ state, presence }: Pick<DuelsRoom, 'state' | 'presence'>): SeatLookup {
  return (id) => {
    const seat = state.roster.seats.find((other) => other.id === id);
    return seat && { nickname: seat.nickname, connected: presence.isHere(id) };
  };
}

/** Sends a player their view, if they are there and in this duel. */
export function showDuel(room: DuelsRoom, duel: NumberedDuel, seat: string): void {
  const position = room.presence.isHere(seat) && positionOf(duel.match, seat);
  if (position) room.sockets.send(seat, 'duel', duelViewFor(duel, position, seatsOf(room)));
}

/** The duels of a room in real time: it judges moves, and makes those of the AI and of the clock. */
export class DuelRunner {
  readonly #room: DuelsRoom;
  readonly #running: () => NumberedDuel[];
  readonly #timer: Timer;
  readonly #openedAt: number;
  readonly #departedAt = new Map<string, number>();
  readonly #turns = new Turns();
  /** By player: whom the grader's time is counted against. */
  readonly #owners = new Map<string, object>();
  /** The pairs for which something that was due is on its way. */
  readonly #busy = new Set<string>();

  /** `running` gives the duels whose clocks have not been ended. */
  constructor(room: DuelsRoom, running: () => NumberedDuel[]) {
    this.#room = room;
    this.#running = running;
    this.#timer = new Timer(room.services.clock);
    this.#openedAt = room.services.clock.now();
    this.wake();
  }

  /** To be called when a duel starts. */
  wake(): void {
    for (const { match } of this.#running())
      this.#room.services.grader.ready(languageOf(match.duel.path).runtime ?? 'javascript').catch(() => {});
    this.#tick();
  }

  /** Judges a person's move and stores it. Throws a `Refusal` if it cannot be made. */
  play(seat: string, { match: number, ...move }: DuelMoveMessage): Promise<void> {
    const position = positionOf(this.#duel(number).match, seat);
    if (!position) throw new Refusal('not-in-duel');
    return this.#play(number, position.index, position.place, move, 'player');
  }

  /** Tells both players of a pair how it stands, and does what has become due. */
  changed(duel: NumberedDuel, index: number): void {
    for (const place of PLACES)
      showDuel(this.#room, duel, seatOf(duel.match.pairs[index] as Pair, place) ?? '');
    this.#attend(duel, index);
  }

  /** Somebody has come or gone, which their partner is shown. */
  presenceChanged(seat: string): void {
    if (!this.#room.presence.isHere(seat)) this.#departedAt.set(seat, this.#room.services.clock.now());
    for (const duel of this.#running()) {
      const position = positionOf(duel.match, seat);
      if (position) this.changed(duel, position.index);
    }
  }

  stop(): void {
    this.#timer.stop();
  }

  #duel(number: number): NumberedDuel {
    const duel = this.#running().find((other) => other.number === number);
    if (!duel) throw new Refusal('duel-over');
    return duel;
  }

  #record(round: number, event: PairEvent): Promise<void> {
    return this.#room.record({ type: 'duelled', at: this.#room.services.clock.now(), round, event });
  }

  #checksFor(key: string) {
    const owner = this.#owners.get(key) ?? {};
    this.#owners.set(key, owner);
    return this.#room.services.grader.for(owner);
  }

  /** A player's moves are taken in order, so the clock cannot overtake one that is being judged. */
  #play(number: number, index: number, place: Place, move: DuelMove, by: Mover): Promise<void> {
    const key = `${number} ${index} ${place}`;
    const take = async (): Promise<void> => {
      const { match, clock } = this.#duel(number);
      const pair = match.pairs[index] as Pair;
      checkMove(match.duel, pair, place, move);
      // During an outage the clock only looks paused, and it is the attempt to store that ends the outage.
      if (!this.#room.storageFailure) checkDuelClock(clock, this.#room.services.clock.now());
      const judged = await judgeMove(match.duel, pair, place, move, this.#checksFor(key));
      const { action, step } = move;
      await this.#record(number, { type: 'move', pair: index, place, by, action, step, judged });
    };
    return this.#turns.take(key, take);
  }

  #tick(): void {
    const running = this.#running();
    for (const duel of running) for (const index of duel.match.pairs.keys()) this.#attend(duel, index);
    if (running.length) this.#timer.after(TICK_MS, () => this.#tick());
  }

  /** Does what is due in a pair. What fails is due again at the next tick. */
  #attend(duel: NumberedDuel, index: number): void {
    const key = `${duel.number} ${index}`;
    const work = this.#busy.has(key) ? undefined : this.#startDue(duel, index);
    if (!work) return;
    this.#busy.add(key);
    work
      .catch(
        (error) => error instanceof Refusal || this.#room.services.log.error({ err: error }, 'a duel failed'),
      )
      .finally(() => this.#busy.delete(key));
  }

  #startDue({ match, clock, number }: NumberedDuel, index: number): Promise<void> | undefined {
    const { duel, rules } = match;
    const pair = match.pairs[index] as Pair;
    const now = this.#room.services.clock.now();
    if (clock.over || clock.pausedAt !== null || !hasStarted(clock, now) || isFinished(duel, pair))
      return undefined;
    if (isDueToOpen(match, pair))
      return nextOpening(duel, pair, this.#checksFor(OPENINGS)).then((opening) =>
        this.#record(number, { type: 'opened', pair: index, ...opening }),
      );

    for (const place of PLACES) {
      const standIn = this.#needsStandIn(pair, place, now);
      if (standIn !== pair.standIn[place])
        return this.#record(number, { type: 'stand-in', pair: index, place, standIn });
    }
    for (const place of PLACES) {
      const play = (action: DuelAction, by: Mover): Promise<void> =>
        this.#play(number, index, place, { ...action, step: pair.steps[place] }, by);
      const ms = now - clock.startsAt;
      if (isPlayedByAi(pair, place)) {
        const move = aiMove(duel, pair, place, `${this.#room.code} ${number} ${index}`);
        if (move && ms >= move.dueMs) return play(move.make(), pair.standIn[place] ? 'stand-in' : 'player');
      } else if (ms >= (deadlineOf(rules, pair, place) ?? Number.POSITIVE_INFINITY))
        return play(timedOut(currentRound(pair), place), 'clock');
    }
    return undefined;
  }

  /** The AI steps in only for the sake of a partner who is there, and steps out when the player is back. */
  #needsStandIn(pair: Pair, place: Place, now: number): boolean {
    const { presence, state } = this.#room;
    const seat = seatOf(pair, place);
    if (!seat || presence.isHere(seat)) return false;
    if (pair.standIn[place]) return true;
    if (!presence.isHere(seatOf(pair, otherPlace(place)) ?? '')) return false;
    const hasLeft = !state.roster.seats.some(({ id }) => id === seat);
    return hasLeft || now - (this.#departedAt.get(seat) ?? this.#openedAt) >= AWAY_MS;
  }
}

/** What the clock does for a player whose time is up. A change that has passed its checks is not wasted. */
function timedOut(round: PlayedRound, place: Place): DuelAction {
  const { run } = round.work[place];
  switch (phaseOf(round)) {
    case 'write':
      return run?.verdict.passed ? { action: 'push', text: run.text } : { action: 'take-model' };
    case 'push':
      return { action: 'pull' };
    case 'merge':
      return { action: 'give-up' };
    case 'look-back':
      return { action: 'ready' };
  }
}
