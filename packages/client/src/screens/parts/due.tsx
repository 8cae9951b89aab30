import type { JSX } from 'preact';
import { t } from '../../i18n/race.ts';
import { dateAndTime } from './words.ts';

/** When the homework is due, if the round is homework. */
export function Due({ deadline }: { deadline: number | null | undefined }): JSX.Element | null {
  return deadline ? <b class="due hint">{t('due', { deadline: dateAndTime(deadline) })}</b> : null;
}
