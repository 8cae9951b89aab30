import type { ClassRequest } from '@mergerace/shared/classroom/plan';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { COURSE } from '../../../i18n/course.ts';
import { TEACH } from '../../../i18n/host.ts';
import { progress } from '../../../session/progress.ts';
import { PlanFileButtons } from '../../host/plan-file.tsx';
import type { Offer } from '../../host/round-form.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { LanguageField } from '../../parts/language-field.tsx';
import { useAction } from '../../parts/use-action.tsx';
import type { SectionProps } from '../course-api.ts';

const { t } = COURSE;

type Props = SectionProps & { offer: Offer; plan: ClassRequest; onChoose?(plan: ClassRequest): void };

/** Takes an assignment's rounds from a plan, and keeps them as one. Without `onChoose`, its rounds are fixed. */
export function Plans({
  api,
  course,
  reload,
  offer,
  plan: { title, scoring, rounds },
  onChoose,
}: Props): JSX.Element {
  const [isChoosing, setChoosing] = useState(false);
  const { busy, error, run } = useAction();
  const plan = { title, scoring, rounds };
  const saved = course.plans.find((other) => other.title === title.trim());
  const isSaved =
    JSON.stringify(saved?.rounds.map(Object.entries).map((all) => all.sort())) ===
    JSON.stringify(rounds.map(Object.entries).map((all) => all.sort()));
  const choose = (chosen: ClassRequest): void => {
    onChoose?.(chosen);
    setChoosing(false);
  };
  const line = (chosen: ClassRequest, about: string, more?: JSX.Element) => (
    <li class="row">
      <p class="grows">
        <b>
          <bdi>{chosen.title}</bdi>
        </b>{' '}
        <span class="muted">{about}</span>
      </p>
      {more}
      <button
        type="button"
        class="small"
        aria-label={t('use-named', { title: chosen.title })}
        onClick={() => choose(chosen)}
      >
        {t('use')}
      </button>
    </li>
  );
  return (
    <div class="row">
      <h2 class="grows">{TEACH.t('rounds', { count: rounds.length })}</h2>
      {onChoose && (
        <button type="button" class="small" onClick={() => setChoosing(true)}>
          {t('from-plan')}
        </button>
      )}
      <button
        type="button"
        class="small"
        disabled={busy || isSaved}
        onClick={() => run(() => api.ask('/plans', plan, 'PUT').then(reload))}
      >
        {t(isSaved ? 'plan-saved' : saved ? 'replace-plan' : 'save-plan')}
      </button>
      <PlanFileButtons plan={plan} onImport={onChoose} />
      {error}
      {isChoosing && (
        <Dialog title={t('from-plan')} onClose={() => setChoosing(false)}>
          <p class="muted">{t('about-plans')}</p>
          <ul class="lines">
            {course.plans.map((own) =>
              line(
                own,
                t('rounds', { count: own.rounds.length }),
                <button
                  type="button"
                  class="small"
                  onClick={() => run(() => api.ask('/plans', { title: own.title }, 'DELETE').then(reload))}
                >
                  {t('delete')}
                </button>,
              ),
            )}
            {(offer.plansIn[progress.value.language] ?? offer.plans).map((ready) =>
              line(
                { title: ready.title, rounds: ready.rounds, scoring: 'speed' },
                `${TEACH.t('minutes', { minutes: ready.minutes })} · ${ready.summary}`,
              ),
            )}
          </ul>
          <LanguageField />
        </Dialog>
      )}
    </div>
  );
}
