import type { Seat } from '@mergerace/shared/table/table';

/** Long enough for a reload. */
export const HOST_GRACE_MS = 10_000;
/** Away for this long when a race ends, a player who has not finished has left it. */
export const LEFT_AFTER_MS = 20_000;
/** After this long away, nobody waits for a player. Their place in a running race is still kept. */
export const AWAY_GRACE_MS = 60_000;
/** How long a room that everyone has dropped out of waits for them. */
export const EMPTY_GRACE_MS = 30 * 60_000;

interface Presence {
  ready: boolean;
  /** Null while connected. */
  awaySince: number | null;
}

/** Who is here, who is ready and who hosts. None of it is stored: after a restart, all are away. */
export class Attendance {
  host = '';
  readonly #seats = new Map<string, Presence>();

  of(id: string): Presence {
    const presence = this.#seats.get(id) ?? { ready: false, awaySince: Date.now() };
    this.#seats.set(id, presence);
    return presence;
  }

  isAwayFor(id: string, ms: number): boolean {
    const { awaySince } = this.of(id);
    return awaySince !== null && Date.now() - awaySince >= ms;
  }

  /** If the host has left, the longest-seated player who is connected takes over. */
  settle(seats: readonly Seat[]): void {
    const ids = seats.map(({ id }) => id);
    for (const id of this.#seats.keys()) if (!ids.includes(id)) this.#seats.delete(id);
    const stays = ids.includes(this.host) && !this.isAwayFor(this.host, HOST_GRACE_MS);
    if (!stays) this.host = ids.find((id) => this.of(id).awaySince === null) ?? ids[0] ?? '';
  }
}
