import { stateAt } from '@mergerace/shared/course/assignment';
import type { OwnAssignment, StudentView } from '@mergerace/shared/course/views';
import type { JSX } from 'preact';
import { COURSE, STUDENT } from '../../../i18n/course.ts';
import { navigate } from '../../../router.ts';
import { request } from '../../../session/api.ts';
import { ConfirmButton } from '../../parts/confirm-button.tsx';
import { useAction } from '../../parts/use-action.tsx';
import { timeIn } from '../parts.tsx';

const { t, rich } = STUDENT;

interface Props {
  secret: string;
  view: StudentView;
  assignment: OwnAssignment;
  reload(): Promise<void>;
}

export function OwnCard(props: Props): JSX.Element {
  const { kind, title, points, grade, homework } = props.assignment;
  return (
    <li class="card stack boxed assignment" aria-label={title}>
      <div class="row">
        <span class={`kind ${kind}`}>{COURSE.t('kind', { kind })}</span>
        <h2 class="grows">
          <bdi>{title}</bdi>
        </h2>
        <p class="lead grade">
          {grade ? (
            rich('grade', { score: grade.score, points })
          ) : (
            <span class="muted">{COURSE.t('points', { points })}</span>
          )}
        </p>
      </div>
      {homework ? <Homework {...props} homework={homework} /> : <Sittings {...props} />}
    </li>
  );
}

/** A student who makes up a class with another group has two rooms. */
function Sittings({ assignment: { rooms, attempts } }: Props): JSX.Element {
  if (!rooms.length) return <p class="muted">{t('class-not-open')}</p>;
  return (
    <p class="row">
      {rooms.map(({ group, code }) => {
        const attempt = attempts.find(({ room }) => room === code);
        return (
          <a class={`button ${attempt?.finished ? '' : 'primary'}`} href={`/student/r/${code}`}>
            {t(attempt ? 'back-to-class' : 'join')}
            {rooms.length > 1 && <bdi>{group && `· ${group}`}</bdi>}
          </a>
        );
      })}
    </p>
  );
}

function Homework({
  secret,
  view: { now, timeZone },
  assignment: { id, points, attempts, inTerminal },
  homework,
  reload,
}: Props & { homework: NonNullable<OwnAssignment['homework']> }): JSX.Element {
  const { opensAt, deadline, isExtended, reviewsAt } = homework;
  const { busy, error, run } = useAction();
  const state = stateAt(now, homework);
  const last = attempts.at(-1);
  const number = (last?.number ?? 0) + 1;
  const mayStart = state === 'open' && attempts.length < homework.attempts;
  const mayReview = reviewsAt !== null && now >= reviewsAt;
  const start = (): void =>
    run(async () => {
      const { room } = await request<{ room: string }>(
        `student/assignments/${id}/attempts`,
        { number },
        { secret },
      ).finally(reload);
      navigate(`/student/r/${room}`);
    });
  const [due, dueHere] = [timeIn(timeZone, deadline), timeIn(undefined, deadline)];
  return (
    <>
      <p>
        <b class={`state ${state}`}>{COURSE.t('homework-state', { state })}</b>{' '}
        {COURSE.t('homework-dates', { state, opens: timeIn(timeZone, opensAt), due })}{' '}
        {state !== 'closed' && due !== dueHere && (
          <span class="muted">{t('your-time', { time: dueHere })} </span>
        )}
        {isExtended && <span class="hint">{t('extended')}</span>}
      </p>
      {attempts.length > 0 && (
        <ul class="lines">
          {attempts.map((attempt) => {
            const goesOn = attempt === last && state === 'open' && !attempt.finished;
            return (
              <li class="row">
                <p class="grows">{rich('attempt', { ...attempt, points })}</p>
                {(goesOn || mayReview) && (
                  <a class={`button ${goesOn ? 'primary' : 'small'}`} href={`/student/r/${attempt.room}`}>
                    {t(goesOn ? 'go-on-with' : 'review')}
                  </a>
                )}
              </li>
            );
          })}
        </ul>
      )}
      <div class="row">
        {mayStart &&
          (last && !last.finished ? (
            <ConfirmButton
              action={t('start-next', { number })}
              warning={t('start-next-warning')}
              onConfirm={start}
            />
          ) : (
            <button type="button" class={last ? '' : 'primary'} disabled={busy} onClick={start}>
              {last ? t('start-next', { number }) : t('start')}
            </button>
          ))}
        <p class="grows muted">
          {[
            state !== 'closed' &&
              t('attempts', {
                count: homework.attempts,
                left: Math.max(0, homework.attempts - attempts.length),
              }),
            state !== 'closed' && inTerminal && t('needs-terminal'),
            last && reviewsAt && !mayReview && t('reviews-at', { time: timeIn(timeZone, reviewsAt) }),
            state === 'closed' && !last && t('missed'),
          ]
            .filter(Boolean)
            .join(' ')}
        </p>
        {error}
      </div>
    </>
  );
}
