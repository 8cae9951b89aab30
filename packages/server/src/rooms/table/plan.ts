import { DEFAULT_SETTINGS, type Settings } from '@mergerace/shared/match/settings';
import type { RoomRequest } from '@mergerace/shared/protocol/messages';
import { Refusal } from '@mergerace/shared/protocol/refusal';
import { Dealer } from '@mergerace/shared/puzzle/deal';
import type { Puzzle } from '@mergerace/shared/puzzle/puzzle';
import type { TableCreated } from '@mergerace/shared/table/table';
import { ghostOf, readRecording } from '../../league/replays.ts';
import { requireLevels, shelfOf } from '../offer.ts';
import type { Services } from '../services.ts';

// What a room is for, and what it deals. Each function throws a `Refusal` for what this server cannot serve.

const PRACTICE_LENGTH = 5;
const STUDY_SETTINGS: Settings = { ...DEFAULT_SETTINGS, seconds: 0, hints: true, ask: false };

type Plan = Pick<TableCreated, 'mode' | 'request' | 'settings'>;

export async function planTable(services: Services, request: RoomRequest): Promise<TableCreated> {
  if (request.ghost) {
    const recording = await readRecording(services.store, request.ghost.replay);
    const preset = { deal: recording.deal, ghost: ghostOf(recording, request.ghost.racer) };
    const settings = { ...recording.settings, opponents: [] };
    return { type: 'created', at: Date.now(), mode: 'ghost', request, settings, preset };
  }
  const mode = request.lesson !== undefined ? 'lesson' : request.practice ? 'practice' : 'race';
  const defaults = mode === 'race' ? DEFAULT_SETTINGS : STUDY_SETTINGS;
  const settings = { ...defaults, ...checkedChange(services, defaults, request.settings ?? {}) };
  if (mode !== 'race' && !dealFor(services, { mode, request, settings }).length)
    throw new Refusal('malformed', `There are no puzzles for that ${mode}.`);
  return { type: 'created', at: Date.now(), mode, request, settings };
}

/** Another pack brings its own tiers. */
export function checkedChange(
  services: Services,
  settings: Settings,
  change: Partial<Settings>,
): Partial<Settings> {
  const shelf = shelfOf(services, change.pack ?? settings.pack);
  const tiers = change.tiers ?? (shelf.id === settings.pack ? settings.tiers : shelf.tiers);
  const missing = tiers.find((tier) => !shelf.tiers.includes(tier));
  if (missing) throw new Refusal('malformed', `tiers: ${shelf.name} has no puzzle of tier ${missing}`);
  requireLevels(services, change.opponents ?? []);
  return change.pack || change.tiers ? { ...change, pack: shelf.id, tiers } : change;
}

export function dealFor(services: Services, { mode, request, settings }: Plan): Puzzle[] {
  const shelf = shelfOf(services, settings.pack);
  const dealer = new Dealer(shelf, services.newSeed());
  if (request.practice) return dealer.practice(request.practice, PRACTICE_LENGTH);
  if (mode !== 'lesson') return dealer.match(settings);
  const lesson = services.library.lessons.find(({ id }) => id === request.lesson);
  return lesson?.puzzles.flatMap((id) => shelf.curated.filter((puzzle) => puzzle.id === id)) ?? [];
}
