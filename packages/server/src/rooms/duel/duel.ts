import type { Both } from '@mergerace/shared/duel/duel';
import { positionOf } from '@mergerace/shared/duel/duel-match';
import { type DuelRoom, type DuelRoomEvent, duelsOf, runningDuel } from '@mergerace/shared/duel/duel-room';
import { type History, historyOf } from '@mergerace/shared/duel/history';
import type { Duellist } from '@mergerace/shared/duel/pair';
import { summaryOf } from '@mergerace/shared/duel/room-view';
import { DUEL_RULES } from '@mergerace/shared/duel/rules';
import { duelViewFor } from '@mergerace/shared/duel/view';
import { DUEL_LOG } from '@mergerace/shared/log/duel-log';
import { DUEL_MESSAGES } from '@mergerace/shared/protocol/duel-messages';
import type { SeatStatus } from '@mergerace/shared/protocol/messages';
import { Random } from '@mergerace/shared/random';
import { Refusal } from '@mergerace/shared/refusal';
import { requireSeat } from '../admission.ts';
import type { Activity, Room, RoomKind } from '../kind.ts';
import { type Admission, receiver, type Visitor } from '../visitor.ts';
import { dealDuel, duelNamed, offeredDuels } from './plan.ts';
import { DuelRunner, seatsOf } from './runner.ts';

export const DUEL: RoomKind<DuelRoom, DuelRoomEvent> = {
  reducer: DUEL_LOG,
  running: (state) => {
    const running = runningDuel(state);
    return running ? [{ round: running.number, match: running.clock, entrants: [] }] : [];
  },
  open: (room) => new DuelActivity(room),
};

/** A room for two, from its lobby through a duel to the rematch. */
class DuelActivity implements Activity<DuelRoomEvent> {
  readonly isBusy = false;
  readonly requests = {
    status: (key: string) => this.#statusOf(key),
    history: (key: string, match: number) => this.#historyOf(key, match),
  };
  readonly #room: Room<DuelRoom, DuelRoomEvent>;
  readonly #runner: DuelRunner;
  // Wishes for the next duel are not stored.
  readonly #ready = new Set<string>();
  #chosen: string | null;

  constructor(room: Room<DuelRoom, DuelRoomEvent>) {
    this.#room = room;
    this.#runner = new DuelRunner(room, () => [runningDuel(room.state)].filter((duel) => duel !== null));
    const { duel, latest } = room.state;
    const isOffered = !latest && offeredDuels(room.services.library).some(({ id }) => id === duel);
    this.#chosen = (isOffered && duel) || null;
  }

  readonly receive = receiver(DUEL_MESSAGES, {
    duel: ({ id }, move) => this.#runner.play(id, move),
    nickname: ({ id }, { nickname }) =>
      this.#room.record({ type: 'renamed', at: this.#now, seat: id, nickname }),
    leave: ({ id }) => this.#room.record({ type: 'left', at: this.#now, seats: [id] }),
    remove: ({ id }) => {
      this.#requireLobby();
      const seat = this.#room.state.roster.seats.find((other) => other.id !== id)?.id ?? '';
      if (this.#room.presence.isHere(seat)) throw new Refusal('seat-in-use');
      return this.#room.record({ type: 'removed', at: this.#now, seat });
    },
    review: ({ id }, { match }) => {
      const duel = duelsOf(this.#room.state)[match - 1];
      const position = duel && positionOf(duel.match, id);
      if (!position) throw new Refusal('not-in-duel');
      this.#room.sockets.send(id, 'duel-review', duelViewFor(duel, position, seatsOf(this.#room)));
    },
    choose: (_, { duel }) => {
      this.#requireLobby();
      this.#chosen = duel === null ? null : duelNamed(this.#room.services.library, duel).id;
      this.#showRoom();
    },
    ready: ({ id }, { ready, opponent }) => {
      this.#requireLobby();
      const { seats } = this.#room.state.roster;
      if (ready && opponent && seats.length === 1) return this.#start([{ seat: id }, { level: opponent }]);
      if (ready) this.#ready.add(id);
      else this.#ready.delete(id);
      const [first, second] = seats.filter((seat) => this.#ready.has(seat.id));
      return first && second ? this.#start([{ seat: first.id }, { seat: second.id }]) : this.#showRoom();
    },
  });

  checkNewcomer({ role, distrusted }: Admission): void {
    const { opponent, roster } = this.#room.state;
    if (distrusted) throw new Refusal('too-many-misses');
    if (role !== 'player') throw new Refusal('not-watchable');
    if (opponent && roster.joined) throw new Refusal('room-full');
  }

  arrived({ id }: Visitor): void {
    const { opponent, latest } = this.#room.state;
    // If this cannot be stored, the lobby offers the AI again.
    if (opponent && !latest) this.#start([{ seat: id }, { level: opponent }]).catch(() => this.#showRoom());
    else this.clockChanged();
  }

  departed({ id }: Visitor): void {
    this.#ready.delete(id);
    this.#runner.presenceChanged(id);
    this.#showRoom();
  }

  stored(events: readonly DuelRoomEvent[]): void {
    const { state, sockets } = this.#room;
    if (!state.roster.seats.length && state.roster.joined) sockets.close({ forGood: true });
    if (events.some(({ type }) => type === 'started')) {
      this.#ready.clear();
      this.#chosen = null;
      this.#runner.wake();
    }
    this.clockChanged();
  }

  clockChanged(): void {
    const { latest } = this.#room.state;
    this.#showRoom();
    if (latest) this.#runner.changed(latest, 0);
  }

  async stop(): Promise<void> {
    this.#runner.stop();
  }

  get #now(): number {
    return this.#room.services.clock.now();
  }

  #requireLobby(): void {
    if (runningDuel(this.#room.state)) throw new Refusal('duel-running');
  }

  /** Chance decides who gets which ticket. */
  async #start(entrants: Both<Duellist>): Promise<void> {
    const { services, state } = this.#room;
    const at = this.#now;
    await this.#room.record({
      type: 'started',
      at,
      startsAt: at + services.rules.countdownMs,
      duel: this.#chosen === null ? dealDuel(services, state) : duelNamed(services.library, this.#chosen),
      rules: DUEL_RULES,
      players: new Random(services.newSeed()).twoOf(entrants),
    });
  }

  #showRoom(): void {
    const { state, presence, sockets, services, storageFailure } = this.#room;
    const { latest, earlier, wins } = state;
    const isRunning = runningDuel(state) !== null;
    const seats = state.roster.seats.map(({ id, nickname }) => ({
      id,
      nickname,
      connected: presence.isHere(id),
      ready: this.#ready.has(id),
      wins: wins[id] ?? 0,
    }));
    for (const id of this.#room.visitors('player'))
      sockets.send(id, 'duel-room', {
        seats,
        aiWins: wins[''] ?? 0,
        match: latest && positionOf(latest.match, id) ? latest.number : 0,
        earlier: earlier
          .filter(({ match }) => positionOf(match, id))
          .map(({ match, number }) => ({ match: number, title: match.duel.title })),
        isRunning,
        stalled: storageFailure !== '',
        chosen: this.#chosen,
        duels: isRunning ? [] : offeredDuels(services.library).map(summaryOf),
      });
  }

  #statusOf(key: string): SeatStatus {
    const { state } = this.#room;
    requireSeat(state.roster, key);
    const isRunning = runningDuel(state) !== null;
    return {
      status: isRunning ? 'playing' : state.latest ? 'over' : 'waiting',
      mode: 'duel',
      lesson: '',
      finished: duelsOf(state).length - Number(isRunning),
      title: null,
      deadline: null,
    };
  }

  #historyOf(key: string, match: number): History {
    const { state } = this.#room;
    return historyOf(duelsOf(state)[match - 1], requireSeat(state.roster, key).id, seatsOf(this.#room));
  }
}
