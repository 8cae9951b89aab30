import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { t } from '../../i18n/common.ts';
import type { Connection } from '../../session/connection.ts';
import { DeadEnd, Loading } from './page.tsx';

const TOAST_MS = 8000;

/** A connection that lasts as long as the component. */
export function useConnection<T extends { close(): void }>(open: () => T): T {
  const connection = useMemo(open, []);
  useEffect(() => () => connection.close(), [connection]);
  return connection;
}

/** A screen that lives on a connection, with its refusals and its drops. With no children yet, it is loading. */
export function Connected({
  to,
  otherWayIn,
  children,
}: {
  to: Connection<never>;
  /** Offered when the seat has been opened elsewhere. */
  otherWayIn?: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  const refusal = to.refusal.value;
  const online = to.online.value;
  useEffect(() => {
    if (!online) return;
    const timer = setTimeout(() => {
      to.refusal.value = null;
    }, TOAST_MS);
    return () => clearTimeout(timer);
  }, [to, refusal, online]);

  const toast = useRef<HTMLDivElement>(null);
  // Opening the popover anew puts it above any dialog.
  useLayoutEffect(() => {
    for (const isOpen of [false, true]) toast.current?.togglePopover?.(isOpen);
  }, [refusal, online, to.delay.value]);

  if (to.failure.value) {
    const { code, reason, message } = to.failure.value;
    if (reason === 'seat-taken-over')
      return (
        <DeadEnd message={message} retry={t('play-here')}>
          {otherWayIn}
        </DeadEnd>
      );
    const mayWatch = code === 'room-full' && location.pathname.startsWith('/r/');
    return (
      <DeadEnd message={message}>
        {mayWatch && (
          <a class="button" href={`/watch/${to.code}`}>
            {t('watch-instead')}
          </a>
        )}
      </DeadEnd>
    );
  }
  const link =
    to.seat.value && !online ? t(to.hasUnsent ? 'reconnecting-with-move' : 'reconnecting') : to.delay.value;
  return (
    <>
      {children || <Loading what={t('joining')} />}
      <div ref={toast} class="toast" role="alert" popover="manual">
        {link && <p>{link}</p>}
        {refusal && <p>{refusal.message}</p>}
      </div>
    </>
  );
}
