import { type Class, type ClassEvent, isRunning, roundAt } from '@mergerace/shared/classroom/class';
import { duelAt } from '@mergerace/shared/classroom/duel-round';
import { mayReview, type Place, roundOf, topPlaces } from '@mergerace/shared/classroom/progress';
import {
  consoleView,
  type Focus,
  learnerPuzzle,
  learnerReview,
  learnerView,
  projectorView,
} from '@mergerace/shared/classroom/views';
import { hasStarted } from '@mergerace/shared/match/clock';
import type { Seat } from '@mergerace/shared/roster/roster';
import { showDuel } from '../duel/runner.ts';
import type { Room } from '../kind.ts';
import { sendView } from '../visitor.ts';
import { inviteOf, personalCodeOf } from './codes.ts';
import type { CourseFollower } from './course-follower.ts';

const LEADERS = 3;

/** What the learners, consoles and projectors of a class are sent. */
export class ClassAudience {
  /** What each console looks at. One that has not chosen follows the latest round. */
  readonly focus = new Map<string, Focus>();
  revealed: Focus | null = null;
  turnedAwayAt = 0;
  readonly #room: Room<Class, ClassEvent>;
  readonly #follower: CourseFollower | undefined;
  #leaders: Place[] = [];

  constructor(room: Room<Class, ClassEvent>, follower?: CourseFollower) {
    this.#room = room;
    this.#follower = follower;
  }

  lookAtLatest(): void {
    this.revealed = null;
    this.focus.clear();
  }

  /** Sends a learner where they stand, and their puzzle, or between rounds their latest review. */
  brief(id: string, afterMove = false): void {
    const { state, sockets, services } = this.#room;
    const learner = state.roster.seats.find((seat) => seat.id === id);
    if (!learner) return;
    this.#sendStanding(state, learner);
    const index = roundOf(state, id);
    const now = services.clock.now();
    if (index === null) {
      const last =
        state.deadline === null
          ? state.latest
          : state.rounds.findLastIndex((round) => mayReview(state, round, id, now));
      if (last !== null && last >= 0 && mayReview(state, roundAt(state, last), id, now))
        this.review(learner, last);
      return;
    }
    const duel = duelAt(state, index);
    if (duel) showDuel(this.#room, duel, id);
    const { match, plan } = roundAt(state, index);
    if (match?.racers[id] && !plan.terminal && hasStarted(match, now))
      sendView(sockets, id, learnerPuzzle(state, match, id, now), afterMove);
  }

  briefAll(): void {
    this.#rank();
    for (const id of this.#room.visitors('player')) this.brief(id);
  }

  review(learner: Seat, index: number): void {
    const { state, sockets, services } = this.#room;
    const now = services.clock.now();
    const duel = duelAt(state, index);
    if (duel && mayReview(state, roundAt(state, index), learner.id, now))
      showDuel(this.#room, duel, learner.id);
    else sockets.send(learner.id, 'review', learnerReview(state, learner, index, now));
  }

  /** Tells the learners of a live round who leads it. */
  showRace(): void {
    const { state, presence } = this.#room;
    this.#rank();
    for (const learner of state.roster.seats)
      if (presence.isHere(learner.id) && state.deadline === null) this.#sendStanding(state, learner);
  }

  showOnlookers(): void {
    const { state, sockets, services, presence, storageFailure, isPaused: paused } = this.#room;
    const { revealed, turnedAwayAt } = this;
    const invite = inviteOf(state);
    const projectors = this.#room.visitors('watcher');
    const projected = projectors.length > 0 && projectorView(state, revealed, invite);
    for (const id of projectors) if (projected) sockets.send(id, 'projector', projected);

    const classOnlyPacks = services.library.packs.flatMap(({ id, classOnly }) => (classOnly ? id : []));
    for (const id of this.#room.visitors('host')) {
      const focus = this.focus.get(id) ?? { round: state.latest ?? 0, pr: null };
      const extras = { focus, revealed, invite, storageFailure, paused, turnedAwayAt, classOnlyPacks };
      sockets.send(
        id,
        'console',
        consoleView(
          state,
          extras,
          (learner) => presence.isHere(learner),
          services.clock.now(),
          (seat) => this.#follower?.nameOf(seat),
        ),
      );
    }
  }

  #rank(): void {
    const { state } = this.#room;
    this.#leaders = topPlaces(state, state.deadline === null ? state.rounds.filter(isRunning) : []).slice(
      0,
      LEADERS,
    );
  }

  #sendStanding(state: Class, learner: Seat): void {
    const { code, sockets, services, storageFailure } = this.#room;
    const extras = {
      leaders: this.#leaders,
      room: code,
      personalCode: `${code}-${personalCodeOf(learner)}`,
      stalled: storageFailure !== '',
    };
    sockets.send(learner.id, 'class', learnerView(state, learner, extras, services.clock.now()));
  }
}
