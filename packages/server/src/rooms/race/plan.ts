import { DEFAULT_SETTINGS, type Settings } from '@mergerace/shared/match/settings';
import type { RoomRequest } from '@mergerace/shared/protocol/messages';
import { Dealer } from '@mergerace/shared/puzzle/deal';
import { fitForPractice } from '@mergerace/shared/puzzle/practice';
import type { Puzzle } from '@mergerace/shared/puzzle/puzzle';
import type { RaceCreated } from '@mergerace/shared/race/race-room';
import { Refusal } from '@mergerace/shared/refusal';
import { againstGhost, readRecording } from '../../league/replays.ts';
import { packIn, sourceOf } from '../../packs/library.ts';
import type { Services } from '../services.ts';

// What a room is for, and what it deals. Each function throws a `Refusal` for what this server cannot serve.

const PRACTICE_LENGTH = 5;
const STUDY_SETTINGS: Settings = { ...DEFAULT_SETTINGS, seconds: 0, hints: true, ask: false };

type Plan = Pick<RaceCreated, 'mode' | 'request' | 'settings'>;

export async function planRace(services: Services, request: RoomRequest): Promise<RaceCreated> {
  if (request.ghost) {
    const recording = await readRecording(services.store, request.ghost.replay);
    const preset = againstGhost(recording, request.ghost.racer);
    const settings = { ...recording.settings, opponents: [] };
    return { type: 'created', at: services.clock.now(), mode: 'ghost', request, settings, preset };
  }
  const mode = request.lesson !== undefined ? 'lesson' : request.practice ? 'practice' : 'race';
  const defaults = mode === 'race' ? DEFAULT_SETTINGS : STUDY_SETTINGS;
  const settings = { ...defaults, ...checkedChange(services, defaults, request.settings ?? {}) };
  if (mode !== 'race' && !dealFor(services, { mode, request, settings }).length)
    throw new Refusal('no-puzzles', { mode });
  return { type: 'created', at: services.clock.now(), mode, request, settings };
}

/** Another pack brings its own tiers. */
export function checkedChange(
  services: Services,
  settings: Settings,
  change: Partial<Settings>,
): Partial<Settings> {
  const offered = packIn(services.library, change.pack ?? settings.pack);
  if (offered.classOnly) throw new Refusal('class-only-pack');
  const tiers = change.tiers ?? (offered.id === settings.pack ? settings.tiers : offered.tiers);
  const missing = tiers.find((tier) => !offered.tiers.includes(tier));
  if (missing) throw new Refusal('no-such-tier', { pack: offered.name, tier: missing });
  services.advisor.requireLevels(change.opponents ?? []);
  return change.pack || change.tiers ? { ...change, pack: offered.id, tiers } : change;
}

export function dealFor(services: Services, { mode, request, settings }: Plan): Puzzle[] {
  const offered = packIn(services.library, settings.pack);
  // A room may be older than the operator's choice to keep its pack for classes.
  if (offered.classOnly) throw new Refusal('class-only-pack');
  const puzzlesOf = (lessons: string[]): Puzzle[] =>
    services.library.lessons
      .filter(({ id }) => lessons.includes(id))
      .flatMap(({ puzzles }) => puzzles)
      .flatMap((id) => offered.curated.filter((puzzle) => puzzle.id === id));

  if (mode === 'lesson') return puzzlesOf([request.lesson ?? '']);
  if (!request.practice) return new Dealer(sourceOf(offered), services.newSeed()).match(settings);
  const curated = fitForPractice(
    sourceOf(offered).curated,
    request.practice,
    request.learned && puzzlesOf(request.learned),
  );
  return new Dealer({ curated, snippets: [] }, services.newSeed()).practice(
    request.practice,
    PRACTICE_LENGTH,
  );
}
