import { type Class, type Learner, roundAt } from '@mergerace/shared/classroom/class';
import { mayReview, type Place, roundOf, topPlaces } from '@mergerace/shared/classroom/progress';
import { consoleView, type Focus, learnerView, projectorView } from '@mergerace/shared/classroom/views';
import { opponentsIn, reviewFor } from '@mergerace/shared/match/review';
import { viewFor } from '@mergerace/shared/match/view';
import { Refusal } from '@mergerace/shared/protocol/refusal';
import { codeFrom } from '../../secrets.ts';
import { sendView, type Visitor, type Wire } from '../venue.ts';

export const PERSONAL_CODE_LENGTH = 8;

/** The second half of the code that a learner hands in files with. It changes when their seat changes hands. */
export function personalCodeOf({ keyHash }: Learner): string {
  return codeFrom(keyHash, PERSONAL_CODE_LENGTH);
}

/** Those who are connected to a class, and what each of them is sent. */
export class Audience {
  readonly learners = new Set<string>();
  /** With what each console looks at; null follows the latest round. */
  readonly hosts = new Map<string, Focus | null>();
  readonly projectors = new Set<string>();
  revealed: Focus | null = null;
  storageFailure = '';
  readonly #code: string;
  readonly #wire: Wire;
  #leaders: Place[] = [];

  constructor(code: string, wire: Wire) {
    this.#code = code;
    this.#wire = wire;
  }

  get size(): number {
    return this.learners.size + this.hosts.size + this.projectors.size;
  }

  add({ id, role }: Visitor): void {
    if (role === 'host') this.hosts.set(id, null);
    else (role === 'player' ? this.learners : this.projectors).add(id);
  }

  remove(id: string): void {
    for (const group of [this.learners, this.hosts, this.projectors]) group.delete(id);
  }

  /** Sends a learner where they stand, and their puzzle, or between rounds their latest review. */
  brief(state: Class, learner: Learner, afterMove = false): void {
    this.#sendStanding(state, learner);
    const index = roundOf(state, learner.id);
    if (index === null) {
      const last =
        state.deadline === null
          ? state.latest
          : state.rounds.findLastIndex((round) => mayReview(state, round, learner.id));
      if (last !== null && last >= 0 && mayReview(state, roundAt(state, last), learner.id))
        this.review(state, learner, last);
      return;
    }
    const { match, plan } = roundAt(state, index);
    const now = Date.now();
    if (match?.racers[learner.id] && !plan.terminal && (match.pausedAt ?? now) >= match.startsAt)
      sendView(this.#wire, learner.id, viewFor(match, learner.id, now), afterMove);
  }

  briefAll(state: Class): void {
    this.#rank(state);
    for (const learner of state.learners) if (this.learners.has(learner.id)) this.brief(state, learner);
  }

  /** A learner's own answers, beside the AI's, and nobody else's. */
  review(state: Class, { id, nickname }: Learner, index: number): void {
    const round = roundAt(state, index);
    if (!round.match || !mayReview(state, round, id))
      throw new Refusal('too-early', 'You have no review of that round yet.');
    const entrants = [{ id, nickname, level: null }, ...opponentsIn(round.match.settings)];
    this.#wire.send(id, 'review', reviewFor(round.match, id, entrants, index + 1));
  }

  /** What changes with everybody's moves is sent at intervals, or 200 learners would each cause 200 messages. */
  showRace(state: Class): void {
    this.#rank(state);
    for (const learner of state.learners)
      if (this.learners.has(learner.id) && state.deadline === null) this.#sendStanding(state, learner);
  }

  showOnlookers(state: Class): void {
    const projected = this.projectors.size > 0 && projectorView(state, this.revealed);
    for (const id of this.projectors) if (projected) this.#wire.send(id, 'projector', projected);
    for (const [id, focus] of this.hosts) {
      const { revealed, storageFailure } = this;
      const live = { focus: focus ?? { round: state.latest ?? 0, pr: null }, revealed, storageFailure };
      this.#wire.send(
        id,
        'console',
        consoleView(state, live, (learner) => this.learners.has(learner), Date.now()),
      );
    }
  }

  #rank(state: Class): void {
    const live = state.deadline === null ? state.rounds.filter(({ match }) => match && !match.over) : [];
    this.#leaders = topPlaces(state, live).slice(0, 3);
  }

  #sendStanding(state: Class, learner: Learner): void {
    const code = `${this.#code}-${personalCodeOf(learner)}`;
    this.#wire.send(learner.id, 'class', learnerView(state, learner, this.#leaders, code, Date.now()));
  }
}
