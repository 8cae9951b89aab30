import { type AssignmentRequest, asHomework, REVIEW_TIMES } from '@mergerace/shared/course/assignment';
import { COURSE_LIMITS } from '@mergerace/shared/course/limits';
import type { AssignmentView, Variety } from '@mergerace/shared/course/views';
import type { ClassOptions } from '@mergerace/shared/protocol/catalog';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { COURSE } from '../../../i18n/course.ts';
import { TEACH } from '../../../i18n/host.ts';
import { navigate } from '../../../router.ts';
import { getCatalog } from '../../../session/api.ts';
import type { Offer } from '../../host/round-form.tsx';
import { RoundList } from '../../host/round-list.tsx';
import { traitsOf } from '../../host/round-traits.ts';
import { toggled } from '../../parts/toggled.ts';
import { useAction } from '../../parts/use-action.tsx';
import type { SectionProps } from '../course-api.ts';
import { Field, onFields, Pending, Select, TimeField } from '../parts.tsx';
import { useLoaded } from '../use-loaded.ts';
import { newAssignment, newRound, requestOf, useDraft } from './draft.ts';
import { Plans } from './plans.tsx';

const { t } = COURSE;
const VARIETY_DELAY_MS = 600;

type HomeworkDraft = Extract<AssignmentRequest, { kind: 'homework' }>;

/** `chosen` is an assignment's id, or the kind of a new one. */
export function AssignmentPage(props: SectionProps & { chosen: string }): JSX.Element {
  const { api, course, chosen } = props;
  const offer = useLoaded(async (): Promise<Offer> => {
    const [options, { levels }] = await Promise.all([api.ask<ClassOptions>('/class-options'), getCatalog()]);
    return { ...options, levels, secret: api.key, path: `courses/${api.id}/class-options` };
  });
  const known = course.assignments.find(({ id }) => id === chosen);
  const start = known
    ? requestOf(known)
    : (chosen === 'class' || chosen === 'homework') && newAssignment(chosen, course);
  if (!start) return <p class="error">{t('assignment-gone')}</p>;
  if (!offer.value) return <Pending of={offer} />;
  return (
    <Form
      {...props}
      known={known}
      start={start}
      offer={{ ...offer.value, isHomework: start.kind === 'homework' }}
    />
  );
}

function Form(
  props: SectionProps & { chosen: string; known?: AssignmentView; start: AssignmentRequest; offer: Offer },
): JSX.Element {
  const { api, course, home, reload, chosen, known, start, offer } = props;
  const [draft, setDraft] = useDraft(`${api.id} ${chosen}`, start, !known);
  const change = (changed: Partial<HomeworkDraft> | Partial<AssignmentRequest>): void =>
    setDraft({ ...draft, ...changed } as AssignmentRequest);
  const { busy, error, run } = useAction();
  const { kind, groups, rounds } = draft;
  const isFixed = known?.hasBegun ?? false;
  const isBackwards = draft.kind === 'homework' && draft.deadline <= draft.opensAt;
  const save = onFields(() =>
    run(async () => {
      await (known ? api.ask(`/assignments/${known.id}`, draft, 'PUT') : api.ask('/assignments', draft));
      setDraft();
      await reload();
      navigate(home, { replace: true });
    }),
  );

  return (
    <>
      <form id="assignment" class="card stack boxed" onSubmit={save}>
        <h2>{known ? t('edit-heading', { kind }) : t(kind === 'class' ? 'plan-class' : 'set-homework')}</h2>
        <div class="row ends">
          <Field label={t('title')} class="grows">
            <input
              required
              maxLength={80}
              value={draft.title}
              onInput={(event) => change({ title: event.currentTarget.value })}
            />
          </Field>
          <Field label={t('points-field')}>
            <input
              type="number"
              required
              min={0}
              max={COURSE_LIMITS.points}
              step="any"
              defaultValue={String(draft.points)}
              onInput={({ currentTarget }) =>
                currentTarget.validity.valid && change({ points: currentTarget.valueAsNumber })
              }
            />
          </Field>
          {kind === 'class' && (
            <Select<'speed' | 'accuracy'>
              label={t('leaderboard')}
              value={draft.scoring}
              disabled={isFixed}
              onChange={(scoring) => change({ scoring })}
              options={[
                ['speed', TEACH.t('scoring-speed')],
                ['accuracy', TEACH.t('scoring-accuracy')],
              ]}
            />
          )}
        </div>
        {course.groups.length > 0 && (
          <fieldset class="choices">
            <legend>{t(kind === 'class' ? 'groups-of-class' : 'groups-of-homework')}</legend>
            <label>
              <input
                type="checkbox"
                checked={!groups.length}
                onClick={(event) => (groups.length ? change({ groups: [] }) : event.preventDefault())}
              />
              {t(kind === 'class' ? 'all-together' : 'all')}
            </label>
            {course.groups.map(({ name, students }) => (
              <label>
                <input
                  type="checkbox"
                  checked={groups.includes(name)}
                  onChange={() => change({ groups: toggled(groups, name) })}
                />
                <bdi>{name}</bdi> <span class="muted">{students}</span>
              </label>
            ))}
          </fieldset>
        )}
        {draft.kind === 'homework' && (
          <HomeworkFields {...props} draft={draft} isFixed={isFixed} onChange={change} />
        )}
        {isBackwards && (
          <p class="error" role="alert">
            {t('backwards')}
          </p>
        )}
        <p class="muted">{t('how-graded', { kind })}</p>
      </form>

      {isFixed ? (
        <section class="card stack">
          <p class="muted">{t('fixed')}</p>
          <ol>
            {rounds.map((round, index) => (
              <li>
                <b>
                  {index + 1}. <bdi>{round.title}</bdi>
                </b>{' '}
                <span class="muted">{traitsOf(round.puzzles.length || round.length, round)}</span>
              </li>
            ))}
          </ol>
          <Plans {...props} plan={draft} />
        </section>
      ) : (
        <>
          <Plans
            {...props}
            plan={draft}
            onChoose={(plan) =>
              change(
                kind === 'class'
                  ? { rounds: plan.rounds, scoring: plan.scoring }
                  : { rounds: plan.rounds.filter(({ duel }) => duel === undefined).map(asHomework) },
              )
            }
          />
          <RoundList
            offer={offer}
            rounds={rounds}
            newRound={newRound(kind)}
            onChange={(changed) => change({ rounds: changed })}
          />
        </>
      )}
      <p class="row save-bar">
        <button type="submit" form="assignment" class="primary" disabled={busy || isBackwards}>
          {known ? t('save') : t('add', { kind })}
        </button>
        <a class="button" href={home} onClick={() => setDraft()}>
          {t('discard')}
        </a>
        {error}
      </p>
    </>
  );
}

function HomeworkFields({
  api,
  course: { timeZone, now },
  draft,
  isFixed,
  onChange,
}: SectionProps & {
  draft: HomeworkDraft;
  isFixed: boolean;
  onChange(change: Partial<HomeworkDraft>): void;
}): JSX.Element {
  const { opensAt, deadline, attempts, reviews, ownDeals, rounds } = draft;
  const [variety, setVariety] = useState<Variety>();
  const dealt = JSON.stringify(rounds.map((round) => ({ ...round, title: '-', notes: '' })));
  useEffect(() => {
    setVariety(undefined);
    if (!ownDeals || isFixed) return;
    let isCurrent = true;
    const ask = (): void =>
      // What cannot be dealt is refused, with its cause, when the form is sent.
      void api.ask<Variety>('/variety', { rounds: JSON.parse(dealt) }).then(
        (found) => isCurrent && setVariety(found),
        () => {},
      );
    const timer = setTimeout(ask, VARIETY_DELAY_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [dealt, ownDeals]);
  const counts = Array.from(
    { length: COURSE_LIMITS.attempts },
    (_, index) => [index + 1, String(index + 1)] as const,
  );
  const repeats = attempts > 1 && (!ownDeals || (variety?.shared ?? 0) > 0);
  return (
    <>
      <div class="row ends">
        <TimeField
          label={t('opens')}
          timeZone={timeZone}
          value={opensAt}
          onChange={(time) => onChange({ opensAt: time })}
        />
        <TimeField
          label={t('deadline')}
          timeZone={timeZone}
          value={deadline}
          onChange={(time) => onChange({ deadline: time })}
        />
        <Select
          label={t('attempts')}
          value={attempts}
          options={counts}
          onChange={(count) => onChange({ attempts: count })}
        />
        <Select
          label={t('reviews-open')}
          value={reviews}
          onChange={(when) => onChange({ reviews: when })}
          options={REVIEW_TIMES.map((when) => [when, t('review-time', { when })])}
        />
      </div>
      <p class="muted">
        {t('times-in', { zone: timeZone.replaceAll('_', ' ') })}{' '}
        {deadline <= now && <span class="hint">{t('already-past')}</span>}
      </p>
      <div class="choices">
        <label>
          <input
            type="checkbox"
            checked={ownDeals}
            disabled={isFixed}
            onChange={() => onChange({ ownDeals: !ownDeals })}
          />
          {t('own-deals')}
        </label>
      </div>
      <p class="muted variety" role="status">
        {!ownDeals
          ? t('one-deal')
          : variety &&
            (variety.shared ? (
              <span class="hint">{t('little-variety', { ...variety })}</span>
            ) : (
              t('variety', { ...variety })
            ))}{' '}
        {repeats && <span class="hint">{t('attempts-repeat')}</span>}
      </p>
    </>
  );
}
