import { DEFAULT_SETTINGS, type Settings } from '@mergerace/shared/match/settings';
import type { RoomRequest } from '@mergerace/shared/protocol/messages';
import { Refusal } from '@mergerace/shared/protocol/refusal';
import type { RoomSnapshot } from '@mergerace/shared/protocol/state';
import { Dealer } from '@mergerace/shared/puzzle/deal';
import type { Puzzle } from '@mergerace/shared/puzzle/puzzle';
import type { Library, Shelf } from '../packs/library.ts';

const PRACTICE_LENGTH = 5;
const STUDY_SETTINGS: Settings = { ...DEFAULT_SETTINGS, seconds: 0, hints: true };

/** What a room is for, and what it deals. */
export class Plan {
  readonly mode: RoomSnapshot['mode'];
  readonly request: RoomRequest;
  readonly #library: Library;
  settings: Settings;

  /** Throws a `Refusal` if the library cannot serve the request. */
  constructor(library: Library, request: RoomRequest) {
    this.#library = library;
    this.request = request;
    this.mode = request.lesson !== undefined ? 'lesson' : request.practice ? 'practice' : 'race';
    this.settings = this.mode === 'race' ? DEFAULT_SETTINGS : STUDY_SETTINGS;
    this.settings = this.changed(request.settings ?? {});
    if (this.mode !== 'race' && !this.deal('').length)
      throw new Refusal('malformed', `There are no puzzles for that ${this.mode}.`);
  }

  /** The settings as they would be after a change. Another pack brings its own tiers. */
  changed(change: Partial<Settings>): Settings {
    const shelf = this.#shelf(change.pack ?? this.settings.pack);
    const tiers = change.tiers ?? (shelf.id === this.settings.pack ? this.settings.tiers : shelf.tiers);
    const missing = tiers.find((tier) => !shelf.tiers.includes(tier));
    if (missing) throw new Refusal('malformed', `tiers: ${shelf.name} has no puzzle of tier ${missing}`);
    return { ...this.settings, ...change, tiers };
  }

  deal(seed: string): Puzzle[] {
    const shelf = this.#shelf(this.settings.pack);
    const dealer = new Dealer(shelf, seed);
    if (this.mode === 'race') return dealer.match(this.settings);
    if (this.request.practice) return dealer.practice(this.request.practice, PRACTICE_LENGTH);
    const lesson = this.#library.lessons.find(({ id }) => id === this.request.lesson);
    return lesson?.puzzles.flatMap((id) => shelf.curated.filter((puzzle) => puzzle.id === id)) ?? [];
  }

  #shelf(id: string): Shelf {
    const shelf = this.#library.shelves.find((candidate) => candidate.id === id);
    if (!shelf) throw new Refusal('malformed', 'pack: this server has no such pack');
    return shelf;
  }
}
