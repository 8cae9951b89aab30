import type { RoundPlan } from '@mergerace/shared/classroom/plan';
import { translatedName } from '../../i18n/catalog.ts';
import { t as duels } from '../../i18n/duel-class.ts';
import { TEACH } from '../../i18n/host.ts';

const { t } = TEACH;

type Traits = Pick<RoundPlan, 'seconds' | 'scored' | 'terminal'> &
  Partial<Pick<RoundPlan, 'hints' | 'opponent' | 'duel'>>;

/** A round in one line, such as "6 puzzles · 8 minutes · mid AI". */
export function traitsOf(
  count: number,
  { seconds, scored, terminal, hints, opponent, duel }: Traits,
): string {
  return [
    duel ? duels('trait') : t('puzzle-count', { count }),
    seconds ? t('minutes', { minutes: seconds / 60 }) : t('is-untimed'),
    !scored && t('is-warm-up'),
    !duel && (terminal ? t('is-terminal') : hints && t('has-hints')),
    !terminal && opponent && t('has-opponent', { level: translatedName(opponent) }),
  ]
    .filter(Boolean)
    .join(' · ');
}
