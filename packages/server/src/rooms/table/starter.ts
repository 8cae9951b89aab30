import { MODES, QUICK_WAIT_MS } from '@mergerace/shared/table/modes';
import type { Table, TableEvent } from '@mergerace/shared/table/table';
import { lineUpQuickMatch } from '../../league/quick-match.ts';
import { randomCode } from '../../secrets.ts';
import type { Journal } from '../../store/journal.ts';
import type { Services } from '../services.ts';
import { type Attendance, AWAY_GRACE_MS } from './attendance.ts';
import { dealFor } from './plan.ts';

const COUNTDOWN_MS = 3000;
const RETRY_MS = 1000;
/** Somebody who closed the tab while waiting for strangers has not left a race. */
const QUICK_GRACE_MS = 2000;
/** It is the replay's link too, so it cannot be guessed. */
const MATCH_ID_LENGTH = 14;

/** Starts a table's matches: when its host says so, or by itself. */
export class Starter {
  readonly #journal: Journal<Table, TableEvent>;
  readonly #services: Services;
  readonly #attendance: Attendance;
  #timer: NodeJS.Timeout | undefined;
  #busy = false;
  #stopped = false;

  constructor(journal: Journal<Table, TableEvent>, services: Services, attendance: Attendance) {
    this.#journal = journal;
    this.#services = services;
    this.#attendance = attendance;
  }

  async start(): Promise<void> {
    const table = this.#journal.state;
    const grace = table.mode === 'quick' ? QUICK_GRACE_MS : AWAY_GRACE_MS;
    const gone = table.seats.filter(({ id }) => this.#attendance.isAwayFor(id, grace));
    if (gone.length)
      await this.#journal.record({ type: 'unseated', at: Date.now(), seats: gone.map(({ id }) => id) });

    const lineUp =
      table.mode === 'quick'
        ? await lineUpQuickMatch(
            this.#services,
            this.#journal.state.seats.flatMap(({ guest }) => guest ?? []),
          )
        : (table.preset ?? { deal: dealFor(this.#services, table) });
    const at = Date.now();
    const startsAt = at + (MODES[table.mode].isRace ? COUNTDOWN_MS : 0);
    await this.#journal.record({ type: 'started', at, id: randomCode(MATCH_ID_LENGTH), startsAt, ...lineUp });
  }

  /** Call when a player arrives. The first match of a table with no lobby starts once it has waited enough. */
  consider(): void {
    clearTimeout(this.#timer);
    const { round, mode, request, seats, createdAt } = this.#journal.state;
    const present = seats.filter(({ id }) => !this.#attendance.isAwayFor(id, 0)).length;
    if (round || !present || this.#busy || (mode === 'race' && !request.start)) return;

    const waitMs =
      mode === 'quick' && present < MODES.quick.seats ? createdAt + QUICK_WAIT_MS - Date.now() : 0;
    if (waitMs > 0) {
      this.#considerIn(waitMs);
      return;
    }
    this.#busy = true;
    this.start()
      .catch(() => this.#considerIn(RETRY_MS))
      .finally(() => {
        this.#busy = false;
      });
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#stopped = true;
  }

  #considerIn(ms: number): void {
    if (!this.#stopped) this.#timer = setTimeout(() => this.consider(), ms);
  }
}
