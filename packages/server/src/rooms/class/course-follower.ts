import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { type Class, type ClassEvent, isRunning } from '@mergerace/shared/classroom/class';
import { Refusal } from '@mergerace/shared/refusal';
import type { Seat } from '@mergerace/shared/roster/roster';
import type { Room } from '../kind.ts';
import type { CourseTerms } from './course-link.ts';

/** A course wakes its open rooms when it changes. This covers a call that was lost. */
const RECHECK_MS = 30_000;

/** Keeps a course's room to the course's terms, and the gradebook up to date with the room. */
export class CourseFollower {
  readonly #room: Room<Class, ClassEvent>;
  readonly #run = randomUUID();
  #terms: CourseTerms | undefined;
  #checkedAt = 0;
  #last: Promise<unknown> = Promise.resolve();
  #nextRefresh: Promise<void> | undefined;
  #saved: Class | undefined;
  #isSaving = false;

  constructor(room: Room<Class, ClassEvent>) {
    this.#room = room;
  }

  /** Until then, the deadline in its log may be one that has since been moved. */
  get hasTerms(): boolean {
    return this.#terms !== undefined;
  }

  nameOf({ guest = '' }: Seat): string | undefined {
    return this.#terms?.students.get(guest)?.name;
  }

  /** Resolves once the room follows every change that was made before this call. */
  refresh(): Promise<void> {
    this.#nextRefresh ??= this.#inTurn(async () => {
      this.#nextRefresh = undefined;
      await this.#follow().catch((error) => {
        // While the database is away nothing can have changed, and people may still come back to their seats.
        if (!this.#terms || (error instanceof Refusal && error.code === 'no-such-room')) throw error;
      });
    });
    return this.#nextRefresh;
  }

  /** Seats a student whom the course has admitted. It may be repeated. */
  async seat(student: string, nickname: string): Promise<void> {
    const keyHash = this.#terms?.students.get(student)?.keyHash;
    if (!keyHash) throw new Refusal('not-your-group');
    if (this.#room.state.roster.seats.some(({ guest }) => guest === student)) return;
    const at = this.#room.services.clock.now();
    await this.#room.record({ type: 'joined', at, nickname, keyHash, guest: student });
    await this.save();
  }

  tick(): void {
    if (!this.#terms) return;
    if (this.#room.services.clock.now() - this.#checkedAt > RECHECK_MS) this.refresh().catch(() => {});
    if (!this.#isSaving) void this.save();
  }

  /** One that fails is made up for at the next tick, or else from the log. */
  async save({ isLast = false } = {}): Promise<void> {
    const { code, services } = this.#room;
    this.#isSaving = true;
    await this.#inTurn(async () => {
      const { state } = this.#room;
      if (!this.#terms || (state === this.#saved && !isLast)) return;
      await services.courses.save(code, state, isLast ? this.#run : undefined);
      this.#saved = state;
    }).catch((error) => services.log.warn({ err: error }, 'results are not yet in the gradebook'));
    this.#isSaving = false;
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const turn = this.#last.then(work);
    this.#last = turn.catch(() => {});
    return turn;
  }

  async #follow(): Promise<void> {
    const { code, services, sockets } = this.#room;
    this.#checkedAt = services.clock.now();
    if (!this.#terms) await services.courses.begin(code, this.#run);
    const terms = await services.courses.terms(code, this.#terms?.version);
    if (!terms) return;
    const { state } = this.#room;
    const events = eventsFor(state, terms, services.clock.now());
    if (events.length) await this.#room.record(...events);
    this.#terms = terms;
    // A console does not say which link opened it. Those whose link still holds come back by themselves.
    if (state.roster.hosts?.some((host) => !terms.hosts.includes(host)))
      for (const id of this.#room.visitors('host')) sockets.dismiss(id, CLOSE_ASK_AGAIN);
  }
}

/** WebSocket's own code for "try again". */
const CLOSE_ASK_AGAIN = 1013;

function eventsFor(state: Class, { hosts, students, homework }: CourseTerms, at: number): ClassEvent[] {
  const events: ClassEvent[] = [];
  const reviewsAt = homework ? homework.reviewsAt : 0;
  if (reviewsAt !== state.reviewsAt || !isDeepStrictEqual(hosts, state.roster.hosts))
    events.push({ type: 'terms', at, hosts, reviewsAt });

  for (const seat of state.roster.seats) {
    const keyHash = students.get(seat.guest ?? '')?.keyHash;
    if (!keyHash) events.push({ type: 'removed', at, seat: seat.id });
    else if (keyHash !== seat.keyHash) {
      const codeHash = randomUUID();
      events.push(
        { type: 'handed-back', at, seat: seat.id, codeHash },
        { type: 'reclaimed', at, codeHash, keyHash },
      );
    }
  }

  if (!homework) return events;
  const { deadline } = homework;
  if (deadline <= at) {
    for (const [round, running] of state.rounds.map(isRunning).entries())
      if (running) events.push({ type: 'played', at, round, event: { type: 'end', at } });
  } else if (deadline !== state.deadline)
    events.push({ type: state.latest === null ? 'homework' : 'homework-reopened', at, deadline });
  return events;
}
