import { DEFAULT_SETTINGS, dealtLanguage, type Settings } from '@mergerace/shared/match/settings';
import type { RoomRequest } from '@mergerace/shared/protocol/messages';
import { Dealer } from '@mergerace/shared/puzzle/deal';
import { counterpartsOf } from '@mergerace/shared/puzzle/deal-language';
import { fitForPractice } from '@mergerace/shared/puzzle/practice';
import type { Puzzle } from '@mergerace/shared/puzzle/puzzle';
import { usualTiers } from '@mergerace/shared/puzzle/tiers';
import type { RaceCreated } from '@mergerace/shared/race/race-room';
import { Refusal } from '@mergerace/shared/refusal';
import { againstGhost, readRecording } from '../../league/replays.ts';
import { courseLanguage, packIn, sourceOf } from '../../packs/library.ts';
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
  const language = mode === 'lesson' ? courseLanguage(services.library, request.language) : request.language;
  const defaults: Settings = {
    ...(mode === 'race' ? DEFAULT_SETTINGS : STUDY_SETTINGS),
    language: language ?? 'default',
  };
  const settings = { ...defaults, ...checkedChange(services, defaults, request.settings ?? {}) };
  if (mode !== 'race' && !dealFor(services, { mode, request, settings }).length)
    throw new Refusal('no-puzzles', { mode });
  return { type: 'created', at: services.clock.now(), mode, request, settings };
}

/** Another pack brings its own tiers, and is dealt in all its languages. */
export function checkedChange(
  services: Services,
  settings: Settings,
  change: Partial<Settings>,
): Partial<Settings> {
  const offered = packIn(services.library, change.pack ?? settings.pack);
  if (offered.classOnly) throw new Refusal('class-only-pack');
  const tiers = change.tiers ?? (offered.id === settings.pack ? settings.tiers : usualTiers(offered.tiers));
  const missing = tiers.find((tier) => !offered.tiers.includes(tier));
  if (missing) throw new Refusal('no-such-tier', { pack: offered.name, tier: missing });
  const language = change.language ?? (offered.id === settings.pack ? settings.language : 'default');
  const { curated, snippets } = sourceOf(offered, language);
  if (language !== 'default' && !snippets.length && !curated.some(({ tier }) => tiers.includes(tier)))
    throw new Refusal('no-such-language', { pack: offered.name });
  services.advisor.requireLevels(change.opponents ?? []);
  return change.pack || change.tiers ? { ...change, pack: offered.id, tiers, language } : change;
}

export function dealFor(services: Services, { mode, request, settings }: Plan): Puzzle[] {
  const offered = packIn(services.library, settings.pack);
  // A room may be older than the operator's choice to keep its pack for classes.
  if (offered.classOnly) throw new Refusal('class-only-pack');
  const source = sourceOf(offered, settings.language);
  const puzzlesOf = (lessons: string[]): Puzzle[] =>
    counterpartsOf(
      services.library.lessons.filter(({ id }) => lessons.includes(id)).flatMap(({ puzzles }) => puzzles),
      offered.curated,
      courseLanguage(services.library, dealtLanguage(settings)),
    ) ?? [];

  if (mode === 'lesson') return puzzlesOf([request.lesson ?? '']);
  if (!request.practice) return new Dealer(source, services.newSeed()).match(settings);
  const curated = fitForPractice(
    source.curated,
    request.practice,
    request.learned && puzzlesOf(request.learned),
  );
  return new Dealer({ curated, snippets: [] }, services.newSeed()).practice(
    request.practice,
    PRACTICE_LENGTH,
  );
}
