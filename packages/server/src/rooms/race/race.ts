import { RACE_LOG } from '@mergerace/shared/log/log';
import type { SeatStatus } from '@mergerace/shared/protocol/messages';
import { MODES } from '@mergerace/shared/race/modes';
import { finishedCount, type RaceEvent, type RaceRoom, runningMatch } from '@mergerace/shared/race/race-room';
import { Refusal } from '@mergerace/shared/refusal';
import { Timer } from '../../clock.ts';
import { ratingChanges, recordResult } from '../../league/results.ts';
import { requireSeat } from '../admission.ts';
import type { Activity, Receiver, Room, RoomKind } from '../kind.ts';
import type { Admission, Visitor } from '../visitor.ts';
import { RaceAudience } from './audience.ts';
import { raceMessages } from './messages.ts';
import { Starter } from './starter.ts';

const RETRY_MS = 1000;
/** How often a room whose host is away looks whether another player should stand in. */
const HOST_CHECK_MS = 1000;

export const RACE: RoomKind<RaceRoom, RaceEvent> = {
  reducer: RACE_LOG,
  running: ({ round, match, entrants, ghost }) =>
    match && !match.over ? [{ round, match, entrants, ghost }] : [],
  open: (room) => new RaceActivity(room),
};

/** A room of racers, from lobby to race and back. */
class RaceActivity implements Activity<RaceEvent> {
  readonly receive: Receiver;
  readonly requests = {
    status: (key: string) => this.#statusOf(key),
    wake: async () => {
      await this.#recording;
      return this.isBusy;
    },
  };
  readonly #room: Room<RaceRoom, RaceEvent>;
  readonly #audience: RaceAudience;
  readonly #starter: Starter;
  readonly #hostTimer: Timer;
  readonly #retry: Timer;
  /** Finished matches whose results are not on record yet. */
  readonly #unrecorded = new Set<RaceRoom>();
  #recording: Promise<unknown> | undefined;

  constructor(room: Room<RaceRoom, RaceEvent>) {
    this.#room = room;
    this.#audience = new RaceAudience(room);
    this.#starter = new Starter(room);
    this.#hostTimer = new Timer(room.services.clock);
    this.#retry = new Timer(room.services.clock);
    this.receive = raceMessages(room, this.#audience.ready, this.#starter, () => this.#refresh());
    if (room.state.match?.over) this.#finished();
  }

  get shared(): RaceAudience['shared'] {
    return this.#audience.shared;
  }

  /** The clock of a timed race runs on while everybody is away. */
  get isBusy(): boolean {
    return Boolean(runningMatch(this.#room.state)?.endsAt) || this.#unrecorded.size > 0;
  }

  checkNewcomer({ role, distrusted, invited }: Admission): void {
    const { mode } = this.#room.state;
    if (distrusted) throw new Refusal('too-many-misses');
    // The daily challenge's puzzles are those of everybody who has yet to play it.
    if (role === 'watcher' && (!MODES[mode].isRace || mode === 'daily')) throw new Refusal('not-watchable');
    if (role === 'player' && MODES[mode].isPublic && !invited) throw new Refusal('not-invited');
  }

  arrived({ id }: Visitor): void {
    this.#refresh();
    this.#audience.tell([id], id);
    this.#starter.consider();
  }

  /** Clients of the first release say goodbye in place of sending `leave`. */
  departed({ id, role }: Visitor, onPurpose: boolean): void {
    if (role !== 'player') return;
    const at = this.#room.services.clock.now();
    if (onPurpose) this.#room.record({ type: 'left', at, seats: [id] }).catch(() => {});

    this.#refresh();
  }

  stored(events: readonly RaceEvent[]): void {
    const played = events.filter((event) => event.type === 'played').map(({ event }) => event);
    const movers = played.filter((event) => event.type === 'move').map(({ racer }) => racer);
    // Nearly all that happens is a move, which concerns only its racer.
    if (movers.length === events.length && movers.length) {
      this.#audience.moved(movers);
      if (movers.some((id) => this.#room.state.match?.racers[id]?.stage === 'done')) this.#refresh();
      return;
    }
    const isStart = events.some(({ type }) => type === 'started');
    if (isStart) this.#audience.begin();
    if (played.some(({ type }) => type === 'end')) this.#finished();
    this.#refresh();
    this.#audience.tell(isStart || played.length > movers.length ? this.#room.visitors('player') : movers);
    this.#starter.consider();
  }

  clockChanged(): void {
    this.#refresh();
    this.#audience.tell(this.#room.visitors('player'));
    if (this.#room.storageFailure) this.#audience.warnHost();
  }

  async stop(): Promise<void> {
    for (const part of [this.#starter, this.#hostTimer, this.#retry]) part.stop();
    await this.#recording;
  }

  #finished(): void {
    this.#audience.ready.clear();
    this.#unrecorded.add(this.#room.state);
    this.#recordResults();
  }

  /** Tries until it is done, or until the room stops. Whoever opens the room next tries again. */
  #recordResults(): void {
    const { store, log } = this.#room.services;
    const record = async (): Promise<void> => {
      for (const finished of this.#unrecorded) {
        await recordResult(store, this.#room.code, finished);
        const ratings = await ratingChanges(store.db, finished);
        this.#unrecorded.delete(finished);
        if (finished.round === this.#room.state.round) this.#audience.announce(ratings);
      }
      this.#refresh();
    };
    this.#recording = Promise.resolve(this.#recording)
      .then(record)
      .catch((error) => {
        log.error({ err: error }, 'a result could not be recorded');
        this.#retry.after(RETRY_MS, () => this.#recordResults());
      });
  }

  /** Ends a race that nobody is in any more, closes a room that all have left, and shows how things stand. */
  #refresh(): void {
    const { state, presence, sockets } = this.#room;
    const { seats, joined } = state.roster;
    const match = runningMatch(state);
    const isRacing = (id: string): boolean => {
      const racer = match?.racers[id];
      // Somebody who closes the tab on their last landed pull request keeps nobody waiting.
      return (
        racer !== undefined && racer.stage !== 'done' && (racer.finishedAt === null || presence.isHere(id))
      );
    };
    const isAwaited = (id: string): boolean =>
      state.late.includes(id) && presence.isHere(id) && !match?.racers[id];
    if (match && !seats.some(({ id }) => isRacing(id) || isAwaited(id))) this.#room.finish(state.round);
    if (joined && !seats.length && !match && !this.#unrecorded.size) sockets.close({ forGood: true });
    this.#audience.publish();
    const isHostAway = this.shared.host && !presence.isHere(this.shared.host);
    if (isHostAway && seats.some(({ id }) => presence.isHere(id)))
      this.#hostTimer.after(HOST_CHECK_MS, () => this.#refresh());
  }

  #statusOf(key: string): SeatStatus {
    const { state } = this.#room;
    const { id } = requireSeat(state.roster, key);
    const match = runningMatch(state);
    const isPlaying =
      match && (match.racers[id] ? match.racers[id].stage !== 'done' : state.late.includes(id));
    return {
      status: isPlaying ? 'playing' : match || !state.round ? 'waiting' : 'over',
      mode: state.mode,
      lesson: state.request.lesson ?? '',
      finished: finishedCount(state),
      title: null,
      deadline: null,
    };
  }
}
