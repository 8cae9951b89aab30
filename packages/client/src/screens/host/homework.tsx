import type { JSX } from 'preact';
import { CONSOLE } from '../../i18n/host.ts';
import { ConfirmButton } from '../parts/confirm-button.tsx';
import { useTyped } from '../parts/use-typed.ts';
import { dateAndTime } from '../parts/words.ts';
import { AnswerSecrecy } from './answer-secrecy.tsx';
import type { HostProps } from './host-session.ts';

const { t } = CONSOLE;
const WEEK_MS = 7 * 24 * 3_600_000;

/** In the form that a `datetime-local` field holds. */
function localTime(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export function Homework({ host, view: { rounds, deadline, classOnlyPacks } }: HostProps): JSX.Element {
  const { input, clear } = useTyped(`deadline ${host.code}`, localTime(deadline ?? host.now() + WEEK_MS));
  const waiting = rounds.filter(({ state }) => state === 'waiting');
  const homework = rounds.filter(({ isHomework }) => isHomework);
  const concerned = deadline ? homework : [...homework, ...waiting];
  if (!deadline && rounds.some(({ state }) => state === 'running'))
    return <p class="muted">{t('end-round-first')}</p>;
  if (!concerned.length) return <p class="muted">{t('no-rounds-left')}</p>;

  const due = new Date(input.value).getTime();
  const isAhead = due > host.now();
  const send = (reopen?: boolean): void => {
    if (host.send('homework', { deadline: due, reopen })) clear();
  };
  return (
    <section class="stack homework">
      <div class="row ends">
        <label class="field">
          {t('deadline')}
          <input type="datetime-local" {...input} />
        </label>
        {deadline && (
          <button type="button" disabled={!isAhead} onClick={() => send()}>
            {t('move-deadline')}
          </button>
        )}
        {!deadline && isAhead && waiting.length > 0 && (
          <ConfirmButton
            action={t('set-homework')}
            warning={t('set-homework-warning', { count: waiting.length })}
            onConfirm={() => send()}
          />
        )}
        {!deadline && isAhead && homework.length > 0 && (
          <ConfirmButton
            action={t('reopen-homework')}
            warning={t('reopen-warning')}
            onConfirm={() => send(true)}
          />
        )}
        {deadline && (
          <ConfirmButton
            action={t('close-homework')}
            warning={t('close-homework-warning')}
            onConfirm={() => host.send('end', {})}
          />
        )}
      </div>
      <p class={isAhead ? 'muted' : 'error'} role="status">
        {!isAhead ? t('deadline-in-past') : deadline && t('homework-open', { time: dateAndTime(deadline) })}
      </p>
      <AnswerSecrecy classOnly={concerned.every(({ pack }) => classOnlyPacks.includes(pack))} />
    </section>
  );
}
