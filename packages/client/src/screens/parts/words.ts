import type { Side } from '@mergerace/shared/merge/merge';
import type { Pick } from '@mergerace/shared/merge/resolution';
import type { LanguageChoice } from '@mergerace/shared/puzzle/deal-language';
import { basisOf, type PuzzleView } from '@mergerace/shared/puzzle/view';
import { LOCALE, translatedName } from '../../i18n/catalog.ts';
import { t } from '../../i18n/common.ts';

/** Getters, since this module loads before the translations do. */
export const PICK_NAMES: Record<Pick, string> = {
  get local() {
    return t('local');
  },
  get remote() {
    return t('remote');
  },
  get 'both-local-first'() {
    return t('both-local-first');
  },
  get 'both-remote-first'() {
    return t('both-remote-first');
  },
};

export function versionName(version: string): string {
  return t('version', { version });
}

/** A side's branch, and what git calls it in this operation. */
export function sideRole(puzzle: PuzzleView, side: Side): string {
  // An option of a message's `select` cannot have a hyphen.
  return t(`role-${side}`, { branch: puzzle[side].branch, operation: puzzle.operation.replace(/-.*/, '') });
}

/** What a puzzle's verdicts rest on. */
export function basisName(puzzle: PuzzleView): string {
  return t('basis', { basis: basisOf(puzzle) });
}

export function clockTime(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function dateAndTime(time: number): string {
  return new Date(time).toLocaleString(LOCALE, { dateStyle: 'medium', timeStyle: 'short' });
}

export function signed(points: number): string {
  return points < 0 ? `−${-points}` : `+${points}`;
}

/** The label of an AI opponent or a ghost. */
export function levelName(level: string): string {
  return t('level', { level, name: translatedName(level) });
}

export function conceptName(concept: string): string {
  return translatedName(concept.replaceAll('-', ' '));
}

export function languageName(language: LanguageChoice): string {
  return t('language-name', { language });
}
