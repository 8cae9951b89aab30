import type { Roster } from './roster.ts';

/** A host who is away for less than this keeps the role, which covers a reload. */
export const HOST_GRACE_MS = 10_000;

/** Which seats have somebody connected. It is not stored, so when a room opens everybody is away. */
export class Presence {
  readonly #openedAt: number;
  /** By seat: since when they have been away, or null while they are here. */
  readonly #awaySince = new Map<string, number | null>();

  constructor(openedAt: number) {
    this.#openedAt = openedAt;
  }

  arrive(id: string): void {
    this.#awaySince.set(id, null);
  }

  depart(id: string, now: number): void {
    this.#awaySince.set(id, now);
  }

  isHere(id: string): boolean {
    return this.#awaySince.get(id) === null;
  }

  /** The longest-seated player hosts. The next stands in while they are away, and hands the role back. */
  hostOf({ seats }: Roster, now: number): string {
    const isNear = (id: string): boolean =>
      this.isHere(id) || now - (this.#awaySince.get(id) ?? this.#openedAt) < HOST_GRACE_MS;
    return (seats.find(({ id }) => isNear(id)) ?? seats[0])?.id ?? '';
  }
}
