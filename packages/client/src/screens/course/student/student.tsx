import type { StudentView } from '@mergerace/shared/course/views';
import { LIMITS } from '@mergerace/shared/limits';
import { readCode } from '@mergerace/shared/protocol/room-code';
import { Refusal } from '@mergerace/shared/refusal';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { t as common } from '../../../i18n/common.ts';
import { STUDENT } from '../../../i18n/course.ts';
import { isFramed, navigate, path } from '../../../router.ts';
import { request } from '../../../session/api.ts';
import { canStore, setLinkKey, setStudentKey, studentKey } from '../../../session/courses.ts';
import { DeadEnd, Loading, Page } from '../../parts/page.tsx';
import { useAction } from '../../parts/use-action.tsx';
import { useFetched } from '../../parts/use-fetched.ts';
import { Room } from '../../room/room.tsx';
import { Field, onFields, Pending } from '../parts.tsx';
import { useLoaded } from '../use-loaded.ts';
import { OwnCard } from './own-card.tsx';

const { t, rich } = STUDENT;
/** How soon a class that the teacher opens, or an extension, shows. */
const POLL_MS = 10_000;

/** `/student` lists their work, `/student/a/ID` shows one assignment, and `/student/r/CODE` is a room. */
export function StudentScreen({ rest }: { rest: string[] }): JSX.Element {
  const [{ secret, isLinked }, setEntry] = useState(() => {
    const linked = location.hash.slice(1);
    if (linked) setStudentKey(linked);
    return { secret: studentKey(), isLinked: linked !== '' };
  });
  // A link stays whole, so that it can be bookmarked. A code that was typed stays out of the history, if it can.
  useLayoutEffect(() => setLinkKey(isLinked || !canStore() ? secret : ''), [path.value, secret]);
  const enter = (typed: string): void => {
    setStudentKey(typed);
    setEntry({ secret: typed, isLinked: false });
  };
  return secret ? (
    <Signed key={secret} secret={secret} rest={rest} onCode={enter} />
  ) : (
    <CodeForm onCode={enter} />
  );
}

function CodeForm({ onCode, refusal }: { onCode(code: string): void; refusal?: string }): JSX.Element {
  const { busy, error, run } = useAction();
  const submit = onFields(({ code = '' }) => {
    // A whole link may be pasted too.
    const secret = readCode(code.replace(/^.*#/, ''));
    run(() => request('student', undefined, { secret }).then(() => onCode(secret)));
  });
  return (
    <Page title={t('your-course')} crumb={t('crumb')} class="narrow door">
      <h1>{t('enter-code')}</h1>
      <form class="row" onSubmit={submit}>
        <Field label={t('code')}>
          <input
            name="code"
            class="key"
            required
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            placeholder="····-····-····"
          />
        </Field>
        <button type="submit" class="primary" disabled={busy}>
          {t('go-on')}
        </button>
      </form>
      {error ??
        (refusal && (
          <p class="error" role="alert">
            {refusal}
          </p>
        ))}
      <p class="muted">{t('about-code')}</p>
    </Page>
  );
}

function Signed({
  secret,
  rest: [kind, id = '', page, round],
  onCode,
}: {
  secret: string;
  rest: string[];
  onCode(code: string): void;
}): JSX.Element {
  const loaded = useLoaded(() => request<StudentView>('student', undefined, { secret }), [kind, id]);
  const { value: view, error, reload } = loaded;
  const [isRenaming, setRenaming] = useState(false);
  useEffect(() => {
    const timer = kind === 'r' ? undefined : setInterval(() => document.hidden || reload(), POLL_MS);
    return () => clearInterval(timer);
  }, [kind]);
  if (error instanceof Refusal && error.code === 'wrong-secret')
    return <CodeForm onCode={onCode} refusal={error.message} />;
  if (!view) return error ? <DeadEnd message={error.message} /> : <Loading what={common('loading')} />;

  const nicknameForm = (
    <NicknameForm
      secret={secret}
      nickname={view.nickname}
      onDone={() => reload().then(() => setRenaming(false))}
    />
  );
  if (kind === 'r') {
    const code = readCode(id);
    const isHomework = view.assignments.some(
      ({ homework, attempts }) => homework && attempts.some(({ room }) => room === code),
    );
    if (view.nickname || isHomework)
      return (
        <Seated
          key={code}
          code={code}
          secret={secret}
          round={page === 'review' ? Number(round) : undefined}
        />
      );
    return (
      <Page title={view.title} crumb={t('crumb')} class="narrow door">
        <h1>{t('choose-nickname')}</h1>
        {nicknameForm}
      </Page>
    );
  }

  const only = kind === 'a' ? view.assignments.filter((one) => one.id === id) : view.assignments;
  const signOut = (): void => {
    onCode('');
    navigate('/student', { replace: true });
  };
  return (
    <Page title={view.title} crumb={t('crumb')} class="narrow studying">
      <h1>
        <bdi>{view.title}</bdi>
      </h1>
      <Pending of={loaded} />
      {!only.length && <p class="card boxed muted">{t(kind === 'a' ? 'not-for-you' : 'nothing-set')}</p>}
      <ol class="stack">
        {only.map((assignment) => (
          <OwnCard key={assignment.id} secret={secret} view={view} assignment={assignment} reload={reload} />
        ))}
      </ol>
      {kind === 'a' && (
        <p>
          <a href="/student">{t('all-work')}</a>
        </p>
      )}
      {isRenaming && nicknameForm}
      <div class="row">
        <p class="grows muted">{view.nickname && rich('known-as', { nickname: view.nickname })}</p>
        {view.nickname && !isRenaming && (
          <button type="button" class="small" onClick={() => setRenaming(true)}>
            {t('change-nickname')}
          </button>
        )}
        {!isFramed && (
          <button type="button" class="small" onClick={signOut}>
            {t('sign-out')}
          </button>
        )}
      </div>
    </Page>
  );
}

function NicknameForm({
  secret,
  nickname,
  onDone,
}: {
  secret: string;
  nickname: string;
  onDone(): Promise<void>;
}): JSX.Element {
  const { busy, error, run } = useAction();
  return (
    <>
      <form
        class="row"
        onSubmit={onFields((fields) =>
          run(() => request('student/nickname', fields, { secret, method: 'PUT' }).then(onDone)),
        )}
      >
        <Field label={t('nickname')} class="grows">
          <input
            name="nickname"
            required
            maxLength={LIMITS.nickname}
            autocomplete="off"
            defaultValue={nickname}
          />
        </Field>
        <button type="submit" class="primary" disabled={busy}>
          {t('go-on')}
        </button>
      </form>
      {error}
      <p class="muted">{t('about-nickname')}</p>
    </>
  );
}

function Seated({ code, secret, round }: { code: string; secret: string; round?: number }): JSX.Element {
  const { value: seat, error } = useFetched(() =>
    request<{ key: string }>(`student/rooms/${code}`, {}, { secret }),
  );
  if (error)
    return (
      <DeadEnd message={error}>
        <a class="button" href="/student">
          {t('your-course')}
        </a>
      </DeadEnd>
    );
  if (!seat) return <Loading what={common('joining')} />;
  return (
    <Room
      code={code}
      seatKey={seat.key}
      inClass={{ place: { room: `/student/r/${code}`, back: '/student' } }}
      round={round}
    />
  );
}
