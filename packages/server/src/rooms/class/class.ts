import { type Class, type ClassEvent, isPastDeadline, roundAt } from '@mergerace/shared/classroom/class';
import { duelAt } from '@mergerace/shared/classroom/duel-round';
import { roundOf } from '@mergerace/shared/classroom/progress';
import { resultOf } from '@mergerace/shared/classroom/result';
import type { Duelled } from '@mergerace/shared/duel/duel-match';
import { isFinished } from '@mergerace/shared/duel/pair';
import { CLASS_LOG } from '@mergerace/shared/log/log';
import { opponentsIn } from '@mergerace/shared/match/review';
import { HOST_MESSAGES, LEARNER_MESSAGES } from '@mergerace/shared/protocol/class-messages';
import { readCode } from '@mergerace/shared/protocol/room-code';
import { Refusal } from '@mergerace/shared/refusal';
import { seatById } from '@mergerace/shared/roster/roster';
import { Timer } from '../../clock.ts';
import { DuelRunner } from '../duel/runner.ts';
import type { Activity, Receiver, Room, RoomKind } from '../kind.ts';
import type { Requests } from '../requests.ts';
import { type Admission, receiver, type Visitor } from '../visitor.ts';
import { ClassAudience } from './audience.ts';
import { inviteOf } from './codes.ts';
import { CourseFollower } from './course-follower.ts';
import { pairings, runningDuels } from './duels.ts';
import { enterRound } from './entering.ts';
import { hostMessages, requireOwnSay } from './host-messages.ts';
import { classRequests } from './requests.ts';

const TICK_MS = 1000;

export const CLASS: RoomKind<Class, ClassEvent> = {
  reducer: CLASS_LOG,
  running: ({ rounds }) =>
    rounds.flatMap(({ match }, round) =>
      match && !match.over ? { round, match, entrants: opponentsIn(match.settings) } : [],
    ),
  open: (room) => new ClassActivity(room),
};

/** A class as it runs: its rounds, and who is told what. */
class ClassActivity implements Activity<ClassEvent> {
  readonly isBusy = false;
  readonly requests: Partial<Requests>;
  readonly #room: Room<Class, ClassEvent>;
  readonly #audience: ClassAudience;
  readonly #follower: CourseFollower | undefined;
  readonly #fromHost: Receiver;
  readonly #timer: Timer;
  readonly #duels: DuelRunner;
  #moved = false;
  #isPairing = false;

  constructor(room: Room<Class, ClassEvent>) {
    this.#room = room;
    this.#follower = room.state.course && new CourseFollower(room);
    this.#audience = new ClassAudience(room, this.#follower);
    this.#fromHost = hostMessages(room, this.#audience);
    this.#timer = new Timer(room.services.clock);
    this.#duels = new DuelRunner(room, () => runningDuels(room.state));
    this.requests = classRequests(room, this.#follower);
    this.#tick();
  }

  readonly #fromLearner = receiver(LEARNER_MESSAGES, {
    move: (visitor, move) => {
      const { state } = this.#room;
      const round = roundOf(state, visitor.id);
      if (round === null) throw new Refusal('no-round');
      if (roundAt(state, round).plan.terminal) throw new Refusal('terminal-round');
      return this.#room.play(round, visitor, move);
    },
    duel: ({ id }, move) => this.#duels.play(id, move),
    review: ({ id }, { round }) => this.#audience.review(seatById(this.#room.state.roster, id), round),
  });

  readonly receive: Receiver = async (visitor, type, message) => {
    if (visitor.role === 'host') {
      requireOwnSay(this.#room.state, type);
      await this.#fromHost(visitor, type, message);
      return this.#audience.showOnlookers();
    }
    if (Object.hasOwn(HOST_MESSAGES, type)) throw new Refusal('not-host');
    if (visitor.role === 'watcher') throw new Refusal('projector');
    await this.#fromLearner(visitor, type, message);
  };

  get course(): string | undefined {
    return this.#room.state.course?.id;
  }

  async refresh(): Promise<void> {
    await this.#follower?.refresh();
  }

  checkNewcomer({ role, distrusted, invite = '' }: Admission): void {
    const { course } = this.#room.state;
    if (course?.isAttempt) throw new Refusal('no-such-room');
    if (course && role === 'player') throw new Refusal('course-class');
    if (!distrusted || readCode(invite) === inviteOf(this.#room.state)) return;
    this.#audience.turnedAwayAt = this.#room.services.clock.now();
    throw new Refusal('too-many-misses');
  }

  arrived({ id, role }: Visitor): void {
    if (role === 'player') this.#brief(id);
    else this.#audience.showOnlookers();
    this.#duels.presenceChanged(id);
  }

  /** A learner's seat is kept however they go. */
  departed({ id }: Visitor): void {
    this.#audience.focus.delete(id);
    this.#duels.presenceChanged(id);
  }

  stored(events: readonly ClassEvent[]): void {
    /** The learners to tell, each with whether it is about a move of theirs. */
    const told = new Map<string, boolean>();
    let concernsAll = false;
    for (const stored of events) {
      if (stored.type === 'duelled') {
        this.#duelled(stored);
        continue;
      }
      const event = stored.type === 'played' ? stored.event : stored;
      if (['started', 'reopened', 'homework-reopened'].includes(event.type)) this.#audience.lookAtLatest();
      if (event.type === 'renamed') told.set(event.seat, false);
      else if (event.type === 'move' || event.type === 'enter' || event.type === 'hand-in')
        told.set(event.racer, event.type === 'move' && this.#room.state.deadline === null);
      else concernsAll ||= 'round' in stored || 'deadline' in stored || stored.type === 'terms';
    }
    this.#moved ||= told.size > 0;
    // Whoever has just finished looks at their grade next. All else waits for the tick.
    if (concernsAll || [...told.keys()].some((id) => this.#isThrough(id))) void this.#follower?.save();
    if (concernsAll) this.clockChanged();
    else for (const [id, afterMove] of told) this.#brief(id, afterMove);
  }

  clockChanged(): void {
    this.#audience.briefAll();
    this.#audience.showOnlookers();
    this.#enter(this.#room.visitors('player'));
    this.#pair();
    this.#duels.wake();
  }

  async stop(): Promise<void> {
    this.#timer.stop();
    this.#duels.stop();
    await this.#follower?.save({ isLast: true });
  }

  /** A duel's event concerns one pair. Somebody who has finished it as homework goes on to the next round. */
  #duelled({ round, event }: Duelled): void {
    const { state } = this.#room;
    const duel = duelAt(state, round);
    if (!duel) return;
    const { pairs } = duel.match;
    const index =
      event.type === 'paired' ? pairs.findIndex(({ players }) => players === event.players) : event.pair;
    this.#duels.changed(duel, index);
    const pair = pairs[index];
    if (state.deadline !== null && pair && isFinished(duel.match.duel, pair))
      for (const player of pair.players) if ('seat' in player) this.#brief(player.seat);
  }

  /** What is not stored is tried again at the next tick. */
  #pair(): void {
    const events = this.#isPairing ? [] : pairings(this.#room);
    if (!events.length) return;
    this.#isPairing = true;
    this.#room
      .record(...events)
      .catch(() => {})
      .finally(() => {
        this.#isPairing = false;
      });
  }

  #isThrough(id: string): boolean {
    const { state } = this.#room;
    return state.course?.isAttempt === true && resultOf(state, id).finished;
  }

  #brief(id: string, afterMove = false): void {
    if (!this.#room.presence.isHere(id)) return;
    this.#audience.brief(id, afterMove);
    this.#enter([id]);
  }

  /** One that is already on its way is refused, and one that was not stored is tried again at the next tick. */
  #enter(learners: string[]): void {
    for (const id of learners) {
      const round = roundOf(this.#room.state, id);
      if (round !== null) enterRound(this.#room, id, round).catch(() => {});
    }
  }

  /** What changes with everybody's moves is sent once a second, or 200 learners would each cause 200 messages. */
  #tick(): void {
    const { state, services } = this.#room;
    const at = services.clock.now();
    this.#follower?.tick();
    if (isPastDeadline(state, at) && this.#follower?.hasTerms !== false)
      this.#room.recordInRunning({ type: 'end', at }).catch(() => {});
    this.#enter(this.#room.visitors('player'));
    this.#pair();
    if (this.#moved) this.#audience.showRace();
    this.#moved = false;
    this.#audience.showOnlookers();
    this.#timer.after(TICK_MS, () => this.#tick());
  }
}
