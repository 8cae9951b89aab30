import type { ClassRequest, RoundPlan } from '@mergerace/shared/classroom/plan';
import { BUILT_IN_PACK } from '@mergerace/shared/match/settings';
import { useState } from 'preact/hooks';
import { TEACH } from '../../i18n/host.ts';
import { load, save } from '../../session/storage.ts';

const FORMAT = 1;

export const NEW_ROUND: RoundPlan = {
  title: TEACH.t('new-round'),
  notes: '',
  pack: BUILT_IN_PACK,
  language: 'default',
  puzzles: [],
  concepts: [],
  tiers: [2],
  length: 5,
  seconds: 0,
  scored: true,
  opponent: null,
  hints: true,
  ask: false,
  terminal: false,
};

/** The Teach form as it was left. Each plan has its own draft, so that a look at another plan loses nothing. */
interface Drafts {
  chosen: string;
  byPlan: Record<string, ClassRequest | undefined>;
}

function loadDrafts(): Drafts {
  const stored = load<Drafts & { format: number }>('localStorage', 'teach');
  return stored?.format === FORMAT ? stored : { chosen: '', byPlan: {} };
}

export function useDrafts(): [Drafts, (drafts: Drafts) => void] {
  const [drafts, setDrafts] = useState(loadDrafts);
  return [
    drafts,
    (changed) => {
      save('localStorage', 'teach', { ...changed, format: FORMAT });
      setDrafts(changed);
    },
  ];
}
