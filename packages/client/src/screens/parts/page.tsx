import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { t } from '../../i18n/common.ts';
import { Switches } from './switches.tsx';

export function Brand(): JSX.Element {
  return (
    <a class="brand" href="/">
      mergerace
    </a>
  );
}

interface PageProps {
  title: string;
  /** Stands beside the name of the game. */
  crumb?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

/** Every screen but the race. It takes the focus, so that a screen reader notices the change. */
export function Page({ title, crumb, class: kind = '', children }: PageProps): JSX.Element {
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    document.title = title === t('name') ? title : t('page-title', { title });
    main.current?.focus({ preventScroll: true });
  }, [title]);
  return (
    <div class="page">
      <header class="top">
        <Brand />
        <span class="muted">{crumb}</span>
        <Switches />
      </header>
      <main ref={main} class={kind} tabIndex={-1} aria-label={title}>
        {children}
      </main>
    </div>
  );
}

export function DeadEnd({
  message,
  retry = t('try-again'),
  children,
}: {
  message: string;
  /** What the button that reloads the page says. */
  retry?: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <Page title={t('dead-end')} class="narrow">
      <h1>{message}</h1>
      <p class="row">
        <a class="button primary" href="/">
          {t('go-home')}
        </a>
        <button type="button" onClick={() => location.reload()}>
          {retry}
        </button>
        {children}
      </p>
    </Page>
  );
}

export function Loading({ what }: { what: string }): JSX.Element {
  return (
    <Page title={what} class="narrow">
      <h1 class="muted late">{t('in-progress', { what })}</h1>
    </Page>
  );
}
