import type { OpenRequest } from '@mergerace/shared/protocol/lti';
import type { JSX, TargetedSubmitEvent } from 'preact';
import { rich, t } from '../../i18n/lti.ts';
import { Page } from '../parts/page.tsx';
import { useAction } from '../parts/use-action.tsx';

const TITLE_LENGTH = 80;

type Choice = NonNullable<OpenRequest['course']>;

/** Asks the first teacher who comes from a platform's course which course here it stands for. */
export function ChooseCourse({
  title,
  onChoose,
}: {
  title: string;
  onChoose(course: Choice): Promise<void>;
}): JSX.Element {
  const [creating, connecting] = [useAction(), useAction()];
  const busy = creating.busy || connecting.busy;
  const submit =
    (action: typeof creating, read: (text: string) => Choice) =>
    (event: TargetedSubmitEvent<HTMLFormElement>): void => {
      event.preventDefault();
      const text = String(new FormData(event.currentTarget).get('text'));
      action.run(async () => onChoose(read(text)));
    };
  return (
    <Page title={t('connect')} class="narrow launch">
      <h1>{t('connect')}</h1>
      <p class="lead">{rich('connect-text', { title: title || t('untitled') })}</p>
      <section class="card">
        <h2>{t('new-course')}</h2>
        <p class="muted">{t('new-course-note')}</p>
        <form class="row" onSubmit={submit(creating, newCourse)}>
          <label class="field">
            {t('course-title')}
            <input
              name="text"
              required
              maxLength={TITLE_LENGTH}
              defaultValue={title.slice(0, TITLE_LENGTH)}
            />
          </label>
          <button type="submit" class="primary" disabled={busy}>
            {t('create')}
          </button>
        </form>
        {creating.error}
      </section>
      <section class="card">
        <h2>{t('existing-course')}</h2>
        <p class="muted">{t('existing-course-note')}</p>
        <form class="row" onSubmit={submit(connecting, readLink)}>
          <label class="field">
            {t('private-link')}
            <input name="text" required autocomplete="off" spellcheck={false} />
          </label>
          <button type="submit" disabled={busy}>
            {t('use')}
          </button>
        </form>
        {connecting.error}
      </section>
    </Page>
  );
}

function newCourse(title: string): Choice {
  return { title, timeZone: new Intl.DateTimeFormat().resolvedOptions().timeZone };
}

function readLink(link: string): Choice {
  const [, id, key] = /\/course\/(\w+)[^#]*#([\w-]+)/.exec(link) ?? [];
  if (!id || !key) throw new Error(t('not-a-link'));
  return { id, key };
}
