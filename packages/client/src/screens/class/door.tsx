import { LIMITS } from '@mergerace/shared/limits';
import { Refusal } from '@mergerace/shared/refusal';
import type { JSX, TargetedSubmitEvent } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { linkTo } from '../../i18n/catalog.ts';
import { rich, t } from '../../i18n/learner.ts';
import { navigate, path } from '../../router.ts';
import { request } from '../../session/api.ts';
import { progress, remember } from '../../session/progress.ts';
import { classSeat, newKey, setTabKey, tabKey } from '../../session/seats.ts';
import { Page } from '../parts/page.tsx';
import { useAction } from '../parts/use-action.tsx';
import { useTyped } from '../parts/use-typed.ts';

/** Asks who is joining, unless this tab has a seat: a classroom's computer may be shared. `inside` is shown once it has. */
export function ClassDoor({
  code,
  invite,
  inside,
}: {
  code: string;
  /** From the class's own link. */
  invite?: string;
  inside: (key: string) => JSX.Element;
}): JSX.Element {
  const [key, setKey] = useState(tabKey(code));
  const fresh = useMemo(newKey, []);
  const { busy, error, run } = useAction();
  const earlier = classSeat(code);
  const name = useTyped(`name ${code}`, earlier ? '' : progress.peek().nickname);
  // A course's class takes no nickname, but a personal code.
  useEffect(() => {
    if (key) return;
    request<{ inCourse?: true }>(`rooms/${code}`).then(
      ({ inCourse }) => inCourse && path.peek().startsWith('/c/') && toCourse(),
      () => {},
    );
  }, []);
  const toCourse = (): void => navigate(`/student/r/${code}`, { replace: true });
  if (key) return inside(key);

  const enter = (chosen: string): void => {
    setTabKey(code, chosen);
    name.clear();
    setKey(chosen);
  };
  const join = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const fields = Object.fromEntries(new FormData(event.currentTarget));
    run(async () => {
      try {
        await request(`rooms/${code}/seats`, { ...fields, key: fresh, invite });
      } catch (error) {
        if (error instanceof Refusal && error.reason === 'course-class') return toCourse();
        throw error;
      }
      if (fields.nickname) remember({ nickname: String(fields.nickname).trim() });
      enter(fresh);
    });
  };
  return (
    <Page title={t('door')} crumb={t('crumb')} class="narrow door">
      <h1>{rich('door-heading', { code, big: (text) => <span class="room-code">{text}</span> })}</h1>
      {earlier && (
        <button type="button" class="primary" onClick={() => enter(earlier.key)}>
          <span>{rich('continue-as', { nickname: earlier.nickname })}</span>
        </button>
      )}
      <form class="row" onSubmit={join}>
        <label class="field">
          {t(earlier ? 'other-name' : 'name')}
          <input name="nickname" required maxLength={LIMITS.nickname} autocomplete="off" {...name.input} />
        </label>
        <button type="submit" class={earlier ? '' : 'primary'} disabled={busy}>
          {t('join')}
        </button>
      </form>
      {error}
      <p class="muted">{t('name-note')}</p>
      <details>
        <summary>{t('other-device')}</summary>
        <form class="row" onSubmit={join}>
          <label class="field">
            {t('seat-code')}
            <input
              name="seatCode"
              required
              autocomplete="off"
              autocapitalize="characters"
              spellcheck={false}
            />
          </label>
          <button type="submit" disabled={busy}>
            {t('take-seat')}
          </button>
        </form>
      </details>
      <p class="muted">{rich('trouble', { test: linkTo('/test') })}</p>
    </Page>
  );
}
