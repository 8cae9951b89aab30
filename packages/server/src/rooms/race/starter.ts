import { MODES, QUICK_WAIT_MS } from '@mergerace/shared/race/modes';
import { type LineUp, type RaceEvent, type RaceRoom, runningMatch } from '@mergerace/shared/race/race-room';
import type { Seat } from '@mergerace/shared/roster/roster';
import { Timer } from '../../clock.ts';
import { skillsOf } from '../../league/guests.ts';
import { lineUpQuickMatch } from '../../league/quick-match.ts';
import { awaitResult } from '../../league/results.ts';
import { randomCode } from '../../secrets.ts';
import type { Room } from '../kind.ts';
import { dealFor } from './plan.ts';

const RETRY_MS = 1000;
/** It is the replay's link too, so it cannot be guessed. */
const MATCH_ID_LENGTH = 14;

const guestsOf = (seats: Seat[]): string[] => seats.flatMap(({ guest }) => guest ?? []);

/** Starts a room's matches, when its host says so or by itself, and enters those who come back late. */
export class Starter {
  readonly #room: Room<RaceRoom, RaceEvent>;
  readonly #timer: Timer;
  #busy = false;

  constructor(room: Room<RaceRoom, RaceEvent>) {
    this.#room = room;
    this.#timer = new Timer(room.services.clock);
  }

  async start(): Promise<void> {
    const { code, services, presence } = this.#room;
    const { mode, settings, round } = this.#room.state;
    const lineUp = await this.#lineUp();
    if (settings.seconds) await awaitResult(services.store.db, code, round + 1);
    const rules = lineUp.rules ?? services.rules;
    const at = services.clock.now();
    await this.#room.record({
      ...lineUp,
      type: 'started',
      at,
      id: randomCode(MATCH_ID_LENGTH),
      startsAt: at + (MODES[mode].isRace ? rules.countdownMs : 0),
      rules,
      late: this.#room.state.roster.seats.flatMap(({ id }) => (presence.isHere(id) ? [] : id)),
    });
  }

  /** Call when a player arrives or the room changes. */
  consider(): void {
    if (this.#busy) return;
    const due = this.#nextStep();
    if (!due) return;
    this.#busy = true;
    due
      .then(
        () => 0,
        () => RETRY_MS,
      )
      .then((waitMs) => {
        this.#busy = false;
        this.#timer.after(waitMs, () => this.consider());
      });
  }

  stop(): void {
    this.#timer.stop();
  }

  #nextStep(): Promise<void> | undefined {
    const { state, presence, services } = this.#room;
    const { round, mode, request, createdAt } = state;
    const match = runningMatch(state);
    const racer = state.late.find((id) => presence.isHere(id) && !match?.racers[id]);
    if (match && racer) {
      // Their clock has run since the start, as if they had been there.
      const event = { type: 'enter', at: match.startsAt, racer, sides: 0 } as const;
      return this.#room.record({ type: 'played', at: services.clock.now(), round, event });
    }

    const present = this.#room.visitors('player').length;
    if (round || !present || (mode === 'race' && !request.start)) return undefined;
    const waitsForStrangers =
      mode === 'quick' && present < MODES.quick.seats && services.clock.now() < createdAt + QUICK_WAIT_MS;
    if (!waitsForStrangers) return this.start();
    this.#timer.at(createdAt + QUICK_WAIT_MS, () => this.consider());
    return undefined;
  }

  async #lineUp(): Promise<LineUp> {
    const { state, services, presence } = this.#room;
    if (state.mode !== 'quick') return state.preset ?? { deal: dealFor(services, state) };
    const { seats } = state.roster;
    const lineUp = await lineUpQuickMatch(services, guestsOf(seats.filter(({ id }) => presence.isHere(id))));
    return { ...lineUp, skills: await skillsOf(services.store.db, guestsOf(seats)) };
  }
}
