import {
  applyClassEvent,
  type Class,
  type ClassEvent,
  createClass,
  isRunning,
  type Learner,
  learnerWith,
  roundAt,
} from '@mergerace/shared/classroom/class';
import { roundOf } from '@mergerace/shared/classroom/progress';
import { type ClassReport, reportOf } from '@mergerace/shared/classroom/report';
import type { Match, MatchEvent } from '@mergerace/shared/match/match';
import { opponentsIn } from '@mergerace/shared/match/review';
import { toLines } from '@mergerace/shared/merge/lines';
import { HOST_MESSAGES, LEARNER_MESSAGES, type Submission } from '@mergerace/shared/protocol/class-messages';
import { Refusal } from '@mergerace/shared/protocol/refusal';
import {
  CLOSE_DELETED,
  CLOSE_REMOVED,
  CLOSE_SEAT_TAKEN_OVER,
  readCode,
} from '@mergerace/shared/protocol/room-code';
import type { Report } from '@mergerace/shared/puzzle/report';
import { judgeFile } from '../../grading/judge.ts';
import { hashOf } from '../../secrets.ts';
import { Journal } from '../../store/journal.ts';
import { Race } from '../race.ts';
import type { Services } from '../services.ts';
import {
  type Admission,
  dispatch,
  type Handlers,
  onlooker,
  unknownSeat,
  type Venue,
  type Visitor,
  type Wire,
} from '../venue.ts';
import { Audience, personalCodeOf } from './audience.ts';
import { exportOf } from './export.ts';
import { hostActions, inRunningRounds } from './host-actions.ts';

export const CLASS_FOLD = { start: createClass, apply: applyClassEvent };

const TICK_MS = 1000;
/** With nobody connected for this long, a class leaves memory until somebody comes. */
const IDLE_MS = 5 * 60_000;

/** Reads a class from its log. A running round stood still from `aliveAt` until now; a deadline did not. */
export async function loadClassroom(
  services: Services,
  code: string,
  aliveAt: number,
): Promise<((wire: Wire) => Venue) | undefined> {
  const journal = await Journal.open(services.store, code, CLASS_FOLD, ({ rounds, deadline }, lastAt) => {
    const at = Date.now();
    const event: MatchEvent =
      at > (deadline ?? at) ? { type: 'end', at } : { type: 'gap', at, from: Math.max(aliveAt, lastAt) };
    return rounds.flatMap((round, index): ClassEvent[] =>
      isRunning(round) ? [{ type: 'played', at, round: index, event }] : [],
    );
  });
  return journal && ((wire) => new Classroom(journal, services, wire));
}

/** A class as it runs: its door, its rounds, and who is told what. */
export class Classroom implements Venue {
  readonly #journal: Journal<Class, ClassEvent>;
  readonly #services: Services;
  readonly #wire: Wire;
  readonly #audience: Audience;
  readonly #hostActions: Handlers<typeof HOST_MESSAGES>;
  readonly #races = new Map<number, Race>();
  readonly #ticker = setInterval(() => this.#tick(), TICK_MS).unref();
  #moved = false;
  #visitedAt = Date.now();
  #stopped = false;

  constructor(journal: Journal<Class, ClassEvent>, services: Services, wire: Wire) {
    this.#journal = journal;
    this.#services = services;
    this.#wire = wire;
    this.#audience = new Audience(journal.code, wire);
    this.#hostActions = hostActions(journal, services.store, this.#audience, wire);
    journal.listener = {
      stored: (events) => this.#stored(events),
      failed: (error) => {
        services.log.error({ err: error }, 'a write failed');
        this.#audience.storageFailure = error.message;
      },
      lost: () => wire.close(),
    };
    this.#runRaces();
  }

  readonly #learnerActions: Handlers<typeof LEARNER_MESSAGES> = {
    move: ({ id, lagMs }, move) => {
      const index = roundOf(this.#class, id) ?? -1;
      const race = this.#races.get(index);
      if (!race) throw new Refusal('out-of-turn', 'No round is running.');
      if (roundAt(this.#class, index).plan.terminal)
        throw new Refusal('not-allowed', 'This round is played in a terminal.');
      return race.play(id, move, Date.now(), { lagMs });
    },
    review: ({ id }, { round }) => this.#audience.review(this.#class, learnerWith(this.#class, id), round),
  };

  async admit({ role, nickname, key, seatCode, knownOnly }: Admission): Promise<Visitor> {
    this.#visitedAt = Date.now();
    if (role === 'host') this.#requireHost(key);
    if (role === 'host') return onlooker(role, this.#audience.hosts.size);
    if (role === 'watcher' && !knownOnly) return onlooker(role, this.#audience.projectors.size);

    const keyHash = hashOf(key);
    const find = (): Learner | undefined =>
      this.#class.learners.find((learner) => learner.keyHash === keyHash);
    if (!find() && !knownOnly) {
      const at = Date.now();
      if (seatCode === undefined) await this.#journal.record({ type: 'joined', at, nickname, keyHash });
      else {
        await this.#journal.record({ type: 'reclaimed', at, codeHash: hashOf(readCode(seatCode)), keyHash });
        this.#wire.dismiss(find()?.id ?? '', CLOSE_SEAT_TAKEN_OVER);
      }
    }
    const learner = find();
    if (!learner) throw unknownSeat();
    return { id: learner.id, role: 'player' };
  }

  arrive(visitor: Visitor): void {
    this.#audience.add(visitor);
    if (visitor.role === 'player') this.#brief(learnerWith(this.#class, visitor.id));
    else this.#audience.showOnlookers(this.#class);
  }

  /** A learner's seat is kept however they leave. */
  leave({ id }: Visitor): void {
    this.#audience.remove(id);
  }

  async receive(visitor: Visitor, type: string, message: unknown): Promise<void> {
    if (visitor.role === 'host') {
      await dispatch(HOST_MESSAGES, this.#hostActions, visitor, type, message);
      return this.#audience.showOnlookers(this.#class);
    }
    if (Object.hasOwn(HOST_MESSAGES, type)) throw new Refusal('not-host', 'Only the host can do that.');
    if (visitor.role === 'watcher') throw new Refusal('not-allowed', 'The projector can only watch.');
    await dispatch(LEARNER_MESSAGES, this.#learnerActions, visitor, type, message);
  }

  stop(): Promise<void> {
    this.#stopped = true;
    clearInterval(this.#ticker);
    for (const race of this.#races.values()) race.stop();
    return this.#journal.close();
  }

  report(hostKey: string): ClassReport {
    this.#requireHost(hostKey);
    return reportOf(this.#class);
  }

  async export(hostKey: string): Promise<object> {
    this.#requireHost(hostKey);
    const { events } = await this.#services.store.read(this.#journal.code);
    return exportOf(this.#class, events as ClassEvent[]);
  }

  async delete(hostKey: string): Promise<void> {
    this.#requireHost(hostKey);
    await this.stop();
    // If it cannot be deleted, everyone comes back to it.
    await this.#services.store.remove(this.#journal.code).catch((error) => {
      this.#wire.close();
      throw error;
    });
    this.#wire.close({ closeCode: CLOSE_DELETED });
  }

  /** A file from `mergerace check --submit`. `code` is the learner's half of their personal code. */
  async submit({ code, puzzle: puzzleId, text }: Submission): Promise<Report> {
    const learner = this.#class.learners.find((other) => personalCodeOf(other) === code);
    if (!learner)
      throw new Refusal(
        'wrong-secret',
        'That is not a personal code of this class. Copy it from your class page.',
      );
    const round = this.#class.rounds.findIndex(
      (other) => isRunning(other) && other.plan.terminal && other.deal.some(({ id }) => id === puzzleId),
    );
    const deal = this.#class.rounds[round]?.deal ?? [];
    const pr = deal.findIndex(({ id }) => id === puzzleId);
    if (!deal[pr]) throw new Refusal('out-of-turn', 'No running terminal round has that puzzle.');

    const at = Date.now();
    await this.#enter(learner, round);
    const report = await judgeFile(deal[pr], text, this.#services.grader.for(learner));
    const event = { type: 'hand-in', at, racer: learner.id, pr, lines: toLines(text), report } as const;
    await this.#journal.record({ type: 'played', at, round, event });
    return report;
  }

  get #class(): Class {
    return this.#journal.state;
  }

  #requireHost(key: string): void {
    if (hashOf(key) !== this.#class.hostHash)
      throw new Refusal('wrong-secret', "This needs the host's private link.");
  }

  /** Learners enter a round when they are there for it, so a late joiner is no special case. */
  async #enter({ id, number }: Learner, round: number | null): Promise<void> {
    if (round === null) return;
    const { match, plan } = roundAt(this.#class, round);
    if (match?.racers[id]) return;
    const event = { type: 'enter', at: Date.now(), racer: id, sides: plan.terminal ? 0 : number } as const;
    // It is refused if it is already on its way, and tried again at the next tick if it was not stored.
    await this.#journal.record({ type: 'played', at: event.at, round, event }).catch(() => {});
  }

  #enterAll(): void {
    for (const learner of this.#class.learners)
      if (this.#audience.learners.has(learner.id))
        void this.#enter(learner, roundOf(this.#class, learner.id));
  }

  #brief(learner: Learner, afterMove = false): void {
    if (!this.#audience.learners.has(learner.id)) return;
    this.#audience.brief(this.#class, learner, afterMove);
    void this.#enter(learner, roundOf(this.#class, learner.id));
  }

  #runRaces(): void {
    for (const [round, { match }] of this.#class.rounds.entries()) {
      const log = {
        match: () => roundAt(this.#class, round).match as Match,
        record: (event: MatchEvent) => this.#journal.record({ type: 'played', at: Date.now(), round, event }),
      };
      this.#races.get(round)?.sync();
      if (!match || match.over) this.#races.delete(round);
      else if (!this.#races.has(round))
        this.#races.set(
          round,
          new Race(log, opponentsIn(match.settings), this.#services, () => this.#showAll()),
        );
    }
  }

  #stored(events: readonly ClassEvent[]): void {
    if (this.#stopped) return;
    this.#audience.storageFailure = '';
    /** With whether it was for a move. */
    const told = new Map<string, boolean>();
    let concernsAll = false;
    for (const stored of events) {
      const event = stored.type === 'played' ? stored.event : stored;
      if (event.type === 'removed') this.#wire.dismiss(event.learner, CLOSE_REMOVED);
      if (event.type === 'started') this.#lookAtLatest();
      if (event.type === 'renamed') told.set(event.learner, false);
      else if (event.type === 'move' || event.type === 'enter' || event.type === 'hand-in')
        told.set(event.racer, event.type === 'move' && this.#class.deadline === null);
      else
        concernsAll ||= stored.type === 'played' || ['started', 'skipped', 'homework'].includes(event.type);
    }

    this.#moved ||= told.size > 0;
    // A round ends early for those with extra time only once they are all done, so any event may move its end.
    this.#runRaces();
    if (concernsAll) this.#showAll();
    else
      for (const learner of this.#class.learners)
        if (told.has(learner.id)) this.#brief(learner, told.get(learner.id));
  }

  #lookAtLatest(): void {
    this.#audience.revealed = null;
    for (const id of this.#audience.hosts.keys()) this.#audience.hosts.set(id, null);
  }

  #showAll(): void {
    this.#audience.briefAll(this.#class);
    this.#audience.showOnlookers(this.#class);
    this.#enterAll();
  }

  #tick(): void {
    const at = Date.now();
    if (this.#audience.size) this.#visitedAt = at;
    if (at - this.#visitedAt > IDLE_MS) this.#wire.close();
    if (at > (this.#class.deadline ?? at))
      inRunningRounds(this.#journal, { type: 'end', at }).catch(() => {});
    this.#enterAll();
    if (this.#moved) this.#audience.showRace(this.#class);
    this.#moved = false;
    this.#audience.showOnlookers(this.#class);
  }
}
