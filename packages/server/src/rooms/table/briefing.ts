import { createMatch } from '@mergerace/shared/match/match';
import { reviewFor } from '@mergerace/shared/match/review';
import { viewFor } from '@mergerace/shared/match/view';
import type { RatingChange } from '@mergerace/shared/protocol/league';
import type { ServerMessages } from '@mergerace/shared/protocol/messages';
import { toSentView } from '@mergerace/shared/protocol/sent-view';
import { MODES } from '@mergerace/shared/table/modes';
import type { Table } from '@mergerace/shared/table/table';
import { sendView, type Wire } from '../venue.ts';

/** What each visitor of a table is sent besides its state. */
export class Briefing {
  readonly watchers = new Set<string>();
  /** Of the last match, by seat, once it has been settled. */
  ratings: Map<string, RatingChange> | undefined;
  readonly #wire: Wire;
  /** Sends a pull request in which no move has been made, which is the same for every racer. */
  #openings: ((id: string) => void)[] = [];
  #watched = '';

  constructor(wire: Wire) {
    this.#wire = wire;
  }

  /** A racer's view, or their review once the race is over. */
  brief(table: Table, id: string, afterMove = false): void {
    const { match, entrants, round } = table;
    const racer = match?.racers[id];
    if (!match || !racer) return;
    if (match.over) {
      this.#wire.send(id, 'review', reviewFor(match, id, entrants, round));
      this.#sendOutcome(table, id);
    } else if (racer.step) sendView(this.#wire, id, viewFor(match, id, Date.now()), afterMove);
    else {
      this.#openings[racer.pr] ??= this.#wire.prepare('view', toSentView(viewFor(match, id, Date.now())));
      this.#openings[racer.pr]?.(id);
    }
  }

  /** Forgets the last match. */
  begin(): void {
    this.ratings = undefined;
    this.#openings = [];
  }

  /** The match has been settled. */
  announce(table: Table): void {
    for (const { id } of table.entrants) this.#sendOutcome(table, id);
    this.showWatchers(table, false);
  }

  /** Tells spectators if there is news, and a newcomer in any case. */
  showWatchers(table: Table, started: boolean, newcomer?: string): void {
    if (!this.watchers.size) return;
    const spectacle = this.#spectacle(table, started);
    const news = `${table.round} ${spectacle.view?.pr} ${spectacle.replay}`;
    for (const id of this.watchers)
      if (news !== this.#watched || id === newcomer) this.#wire.send(id, 'spectacle', spectacle);
    this.#watched = news;
  }

  #sendOutcome({ mode, matchId }: Table, id: string): void {
    if (this.ratings && MODES[mode].isRace)
      this.#wire.send(id, 'outcome', {
        replay: mode === 'daily' ? null : matchId,
        rating: this.ratings.get(id) ?? null,
      });
  }

  /** The hindmost player's puzzle, which every player has seen, with no move made in it. */
  #spectacle({ match, entrants, matchId }: Table, started: boolean): ServerMessages['spectacle'] {
    if (!match || match.over || !started)
      return { view: null, replay: match?.over && this.ratings ? matchId : null };
    const pr = Math.min(
      match.deal.length - 1,
      ...entrants.flatMap(({ id, level }) => (level ? [] : (match.racers[id]?.pr ?? 0))),
    );
    const untouched = viewFor(
      createMatch(match.settings, match.deal.slice(pr, pr + 1), ['nobody'], 0),
      'nobody',
      0,
    );
    return { view: { ...untouched, pr, stage: 'resolve' }, replay: null };
  }
}
