import type { Level } from '@mergerace/shared/match/settings';
import { isFlawless, type View } from '@mergerace/shared/match/view';
import { DEFAULT_LANGUAGE, type DealLanguage } from '@mergerace/shared/puzzle/deal-language';
import { signal } from '@preact/signals';
import { load, save } from './storage.ts';

const FORMAT = 1;

/** What this browser remembers of its player. */
export interface Progress {
  format: number;
  nickname: string;
  level: Level;
  language: DealLanguage;
  /** Has landed a conflict, and needs no more coaching. */
  coached: boolean;
  /** Ids of finished lessons. */
  lessons: string[];
  /** Concepts to practise, the latest miss first. */
  missed: string[];
  muted: boolean;
  /** Null follows the system. */
  theme: 'light' | 'dark' | null;
}

const FRESH: Progress = {
  format: FORMAT,
  nickname: '',
  level: 'junior',
  language: DEFAULT_LANGUAGE,
  coached: false,
  lessons: [],
  missed: [],
  muted: false,
  theme: null,
};

const stored = (): Progress | undefined => load<Progress>('localStorage', 'progress');
const isNewer = (): boolean => (stored()?.format ?? FORMAT) > FORMAT;
const read = (): Progress => ({ ...FRESH, ...(isNewer() ? {} : stored()) });

export const progress = signal(read());

// Another tab has played.
addEventListener('storage', () => {
  progress.value = read();
});

/** What a later version stored is left as it is. */
export function remember(change: Partial<Progress>): void {
  progress.value = { ...progress.peek(), ...change };
  if (!isNewer()) save('localStorage', 'progress', progress.peek());
}

export function finishLesson(id: string): void {
  remember({ lessons: [...new Set([...progress.peek().lessons, id])] });
}

/** A concept stays missed until a puzzle of it in which a pick can be wrong is solved at once, without help. */
export function recordLanding({ topic, chunks }: View): void {
  if (!topic || !chunks.length) return;
  const others = progress.peek().missed.filter((concept) => !topic.concepts.includes(concept));
  const wasHelped = chunks.some(({ hints, advice }) => hints.length || advice);
  if (!chunks.every(isFlawless)) remember({ coached: true, missed: [...topic.concepts, ...others] });
  else if (wasHelped || chunks.every(({ explanation }) => explanation?.open)) remember({ coached: true });
  else remember({ coached: true, missed: others });
}
