import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { Connection } from '../../session/connection.ts';
import { DeadEnd, Loading } from './page.tsx';

const TOAST_MS = 5000;

/** A connection that lasts as long as the component. */
export function useConnection<T extends { leave(): void }>(open: () => T): T {
  const connection = useMemo(open, []);
  useEffect(() => () => connection.leave(), [connection]);
  return connection;
}

/** A screen that lives on a connection, with its refusals and its drops. With no children yet, it is loading. */
export function Connected({
  to,
  children,
}: {
  to: Connection<never>;
  children: ComponentChildren;
}): JSX.Element {
  const refusal = to.refusal.value;
  useEffect(() => {
    const timer = setTimeout(() => {
      to.refusal.value = null;
    }, TOAST_MS);
    return () => clearTimeout(timer);
  }, [to, refusal]);

  if (to.failure.value) {
    const { code, message } = to.failure.value;
    const mayWatch = code === 'room-full' && location.pathname.startsWith('/r/');
    return (
      <DeadEnd message={message}>
        {mayWatch && (
          <a class="button" href={`/watch/${to.code}`}>
            Watch it
          </a>
        )}
      </DeadEnd>
    );
  }
  const dropped = to.seat.value && !to.online.value;
  return (
    <>
      {children || <Loading what="Joining the room" />}
      <div class="toast" role="alert">
        {dropped ? 'Connection lost. Reconnecting… nothing is lost.' : (refusal?.message ?? to.delay.value)}
      </div>
    </>
  );
}
