import { hasStarted } from '@mergerace/shared/match/clock';
import { reviewFor } from '@mergerace/shared/match/review';
import { viewFor } from '@mergerace/shared/match/view';
import { toSentView } from '@mergerace/shared/protocol/sent-view';
import { RoomState, SeatState, SettingsState } from '@mergerace/shared/protocol/state';
import { MODES } from '@mergerace/shared/race/modes';
import { finishedCount, type RaceEvent, type RaceRoom, runningMatch } from '@mergerace/shared/race/race-room';
import { progressOf } from '@mergerace/shared/race/snapshot';
import type { RatingChange } from '@mergerace/shared/race/views';
import { outcomeFor, seatsIn, spectatorView } from '@mergerace/shared/race/views';
import { Refusal } from '@mergerace/shared/refusal';
import { hintInEnglish, toSentRefusal } from '../../english.ts';
import type { Room } from '../kind.ts';
import { sendView } from '../visitor.ts';

/** What the visitors of a race room are sent: the state that they share, and each one's own messages. */
export class RaceAudience {
  readonly shared: RoomState;
  readonly ready = new Set<string>();
  readonly #room: Room<RaceRoom, RaceEvent>;
  #settings: RaceRoom['settings'] | undefined;
  /** Of the last match, by seat, once its result is on record. */
  #ratings: Map<string, RatingChange> | undefined;
  /** By pull request: sends the view in which no move has been made, which is the same for every racer. */
  #openings: ((id: string) => void)[] = [];
  /** What spectators were last shown. */
  #watched = '';

  constructor(room: Room<RaceRoom, RaceEvent>) {
    this.#room = room;
    this.shared = new RoomState().assign({ mode: room.state.mode, lesson: room.state.request.lesson ?? '' });
  }

  /** A new match has started. */
  begin(): void {
    this.#ratings = undefined;
    this.#openings = [];
  }

  /** The result of the last match is on record. */
  announce(ratings: Map<string, RatingChange>): void {
    this.#ratings = ratings;
    for (const { id } of this.#room.state.entrants) this.#sendOutcome(id);
    this.#showWatchers();
  }

  /** Copies what the whole room may see into the shared state, which sends only what differs. */
  publish(): void {
    const { state, presence, sockets, services, storageFailure } = this.#room;
    const { shared } = this;
    const now = services.clock.now();
    const match = runningMatch(state);
    const phase = !match ? 'lobby' : hasStarted(match, now) ? 'racing' : 'countdown';
    if (shared.phase !== phase) shared.assign({ phase, changedAt: now });
    if (this.#settings !== state.settings) shared.settings = new SettingsState(state.settings);
    this.#settings = state.settings;
    shared.assign({
      host: MODES[state.mode].isPublic ? '' : presence.hostOf(state.roster, now),
      round: match ? state.round : 0,
      finished: finishedCount(state),
      length: match?.deal.length ?? 0,
      startsAt: match?.startsAt ?? 0,
      endsAt: match?.endsAt ?? 0,
      pausedAt: match?.pausedAt ?? 0,
      stalled: storageFailure !== '',
    });

    const seats = seatsIn(state, presence, this.ready);
    for (const id of [...shared.seats.keys()]) if (!seats.has(id)) shared.seats.delete(id);
    for (const [id, seat] of seats) {
      if (shared.seats.has(id)) shared.seats.get(id)?.assign(seat);
      else shared.seats.set(id, new SeatState(seat));
    }
    sockets.flushState();
  }

  moved(racers: string[]): void {
    const { state, sockets } = this.#room;
    for (const id of racers) this.shared.seats.get(id)?.assign(progressOf(state.match?.racers[id]));
    sockets.flushState();
    for (const id of racers) this.#brief(id, true);
    this.#showWatchers();
  }

  /** Sends these players their puzzle or their review, and spectators any news. A newcomer is told in any case. */
  tell(ids: string[], newcomer?: string): void {
    const { state, services } = this.#room;
    const match = runningMatch(state);
    for (const id of ids)
      if (match ? hasStarted(match, services.clock.now()) : !this.ready.has(id)) this.#brief(id);
    this.#showWatchers(newcomer);
  }

  warnHost(): void {
    this.#room.sockets.send(this.shared.host, 'refused', toSentRefusal(new Refusal('moves-not-saved')));
  }

  #brief(id: string, afterMove = false): void {
    const { state, sockets, services } = this.#room;
    const { match, entrants, round } = state;
    const racer = match?.racers[id];
    if (!match || !racer) return;
    if (match.over) {
      sockets.send(id, 'review', reviewFor(match, id, entrants, round));
      this.#sendOutcome(id);
    } else if (racer.step) sendView(sockets, id, viewFor(match, id, services.clock.now()), afterMove);
    else {
      this.#openings[racer.pr] ??= sockets.prepare('view', toSentView(viewFor(match, id, 0), hintInEnglish));
      this.#openings[racer.pr]?.(id);
    }
  }

  #sendOutcome(id: string): void {
    const outcome = this.#ratings && outcomeFor(this.#room.state, this.#ratings.get(id));
    if (outcome) this.#room.sockets.send(id, 'outcome', outcome);
  }

  #showWatchers(newcomer?: string): void {
    const watchers = this.#room.visitors('watcher');
    if (!watchers.length) return;
    const { state, sockets, services } = this.#room;
    const view = spectatorView(state, services.clock.now());
    const replay = state.match?.over && this.#ratings ? state.matchId : null;
    const news = `${state.round} ${view?.pr} ${replay}`;
    for (const id of watchers)
      if (news !== this.#watched || id === newcomer) sockets.send(id, 'spectacle', { view, replay });
    this.#watched = news;
  }
}
