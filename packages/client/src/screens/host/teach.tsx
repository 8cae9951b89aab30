import type { ClassRequest } from '@mergerace/shared/classroom/plan';
import type { ClassOptions } from '@mergerace/shared/protocol/catalog';
import { DEFAULT_LANGUAGE } from '@mergerace/shared/puzzle/deal-language';
import { Refusal } from '@mergerace/shared/refusal';
import type { JSX, TargetedSubmitEvent } from 'preact';
import { useState } from 'preact/hooks';
import { linkTo } from '../../i18n/catalog.ts';
import { TEACH } from '../../i18n/host.ts';
import { PLANNING } from '../../i18n/planning.ts';
import { navigate } from '../../router.ts';
import { getCatalog, request } from '../../session/api.ts';
import { hostedClasses, setHosted } from '../../session/hosting.ts';
import { progress } from '../../session/progress.ts';
import { ConfirmButton } from '../parts/confirm-button.tsx';
import { LanguageField } from '../parts/language-field.tsx';
import { DeadEnd, Loading, Page } from '../parts/page.tsx';
import { useAction } from '../parts/use-action.tsx';
import { useFetched } from '../parts/use-fetched.ts';
import { languageName } from '../parts/words.ts';
import { NEW_ROUND, useDrafts } from './draft.ts';
import { PlanFileButtons } from './plan-file.tsx';
import type { Offer } from './round-form.tsx';
import { RoundList } from './round-list.tsx';

const { t, rich } = TEACH;

async function loadOffer(secret: string): Promise<Offer> {
  const [options, { levels }] = await Promise.all([
    request<ClassOptions>('class-options', undefined, { secret }),
    getCatalog(),
  ]);
  return { ...options, levels, secret, path: 'class-options' };
}

export function Teach(): JSX.Element {
  const { value, error } = useFetched(() =>
    loadOffer('').catch((refusal) =>
      refusal instanceof Refusal && refusal.code === 'wrong-secret' ? null : Promise.reject(refusal),
    ),
  );
  const [unlocked, setUnlocked] = useState<Offer | null>(null);
  if (error) return <DeadEnd message={error} />;
  if (value === undefined) return <Loading what={t('loading')} />;
  const offer = value ?? unlocked;
  const hosted = hostedClasses().filter(({ inCourse }) => !inCourse);
  return (
    <Page title={t('title')} crumb={t('crumb')} class="teach">
      <div class="row spread">
        <h1>{t('title')}</h1>
        <p class="muted">{PLANNING.rich('whole-course', { a: linkTo('/course') })}</p>
      </div>
      {hosted.length > 0 && (
        <nav class="row" aria-label={t('your-classes')}>
          <span class="muted">{t('your-classes')}</span>
          {hosted.map(({ code, title }) => (
            <a class="button small" href={`/host/${code}`}>
              <bdi>{title}</bdi> <code class="muted">{code}</code>
            </a>
          ))}
        </nav>
      )}
      {offer ? <ClassForm offer={offer} /> : <KeyForm onOpen={setUnlocked} />}
    </Page>
  );
}

function KeyForm({ onOpen }: { onOpen: (offer: Offer) => void }): JSX.Element {
  const { busy, error, run } = useAction();
  const submit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const secret = String(new FormData(event.currentTarget).get('key'));
    run(() => loadOffer(secret).then(onOpen));
  };
  return (
    <form class="row" onSubmit={submit}>
      <label class="field">
        {t('class-key')}
        <input name="key" type="password" required />
      </label>
      <button type="submit" class="primary" disabled={busy}>
        {t('go-on')}
      </button>
      {error}
    </form>
  );
}

function ClassForm({ offer }: { offer: Offer }): JSX.Element {
  const { language } = progress.value;
  const ready = offer.plansIn[language];
  const newRound = { ...NEW_ROUND, language };
  const plans = [
    ...(ready ?? offer.plans).map((plan) => ({
      ...plan,
      id: String(plan.minutes),
      name: t('minutes', { minutes: plan.minutes }),
    })),
    { id: 'own', name: t('own-plan'), title: t('own-title'), summary: t('own-summary'), rounds: [newRound] },
  ];
  const [{ chosen, byPlan }, setDrafts] = useDrafts();
  const plan = plans.find(({ id }) => id === chosen) ?? (plans[0] as (typeof plans)[number]);
  // Each language has its own drafts, since a draft names its puzzles.
  const keyOf = (id: string): string => (language === DEFAULT_LANGUAGE ? id : `${id} ${language}`);
  const draft = byPlan[keyOf(plan.id)] ?? { title: plan.title, scoring: 'speed', rounds: plan.rounds };
  const setDraft = (changed?: ClassRequest): void =>
    setDrafts({ chosen: plan.id, byPlan: { ...byPlan, [keyOf(plan.id)]: changed } });

  const { busy, error, run } = useAction();
  const { rounds } = draft;

  const create = (): void =>
    run(async () => {
      const { code, hostKey } = await request<{ code: string; hostKey: string }>('classes', draft, offer);
      setHosted(code, { code, hostKey, title: draft.title });
      navigate(`/host/${code}`);
    });

  return (
    <>
      <fieldset class="plans">
        <legend class="unseen">{t('plan')}</legend>
        {plans.map(({ id, name, summary }) => (
          <label class="card">
            <input
              type="radio"
              name="plan"
              checked={id === plan.id}
              onChange={() => setDrafts({ chosen: id, byPlan })}
            />
            <b>
              {name} {byPlan[keyOf(id)] && <span class="tag">{t('edited')}</span>}
            </b>
            <span class="muted">{summary}</span>
          </label>
        ))}
      </fieldset>
      <div class="row ends">
        <label class="field grows">
          {t('class-title')}
          <input
            value={draft.title}
            maxLength={80}
            onInput={(event) => setDraft({ ...draft, title: event.currentTarget.value })}
          />
        </label>
        <LanguageField />
        <label class="field">
          {t('scoring')}
          <select
            value={draft.scoring}
            onChange={(event) => setDraft({ ...draft, scoring: event.currentTarget.value as 'speed' })}
          >
            <option value="speed">{t('scoring-speed')}</option>
            <option value="accuracy">{t('scoring-accuracy')}</option>
          </select>
        </label>
        <button type="button" class="primary" disabled={busy} onClick={create}>
          {t('create')}
        </button>
      </div>
      {error}
      {!ready && plan.id !== 'own' && (
        <p role="status">
          {t('plans-fallback', { wanted: languageName(language), language: languageName(DEFAULT_LANGUAGE) })}
        </p>
      )}
      <div class="row">
        <h2 class="grows">{t('rounds', { count: rounds.length })}</h2>
        <PlanFileButtons
          plan={draft}
          onImport={(imported) =>
            setDrafts({ chosen: 'own', byPlan: { ...byPlan, [keyOf('own')]: imported } })
          }
        />
        {byPlan[keyOf(plan.id)] && (
          <ConfirmButton
            class="small"
            action={t('discard')}
            warning={t('discard-warning')}
            onConfirm={() => setDraft()}
          />
        )}
      </div>
      <RoundList
        key={plan.id}
        offer={offer}
        rounds={rounds}
        newRound={newRound}
        onChange={(changed) => setDraft({ ...draft, rounds: changed })}
      >
        <span class="muted">{rich('test-first', { a: linkTo('/test') })}</span>
      </RoundList>
    </>
  );
}
