import { useEffect, useRef, useState } from 'preact/hooks';

export interface Loaded<T> {
  value?: T;
  /** Of the latest load. The value of the one before is still there. */
  error?: Error;
  reload(): Promise<void>;
}

/** Loads when the component appears, when `depends` change, and when its tab is looked at again. */
export function useLoaded<T>(load: () => Promise<T>, depends: unknown[] = []): Loaded<T> {
  const [state, setState] = useState<Omit<Loaded<T>, 'reload'>>({});
  const latest = useRef({ load, turn: 0 });
  latest.current.load = load;
  const reload = async (): Promise<void> => {
    const turn = ++latest.current.turn;
    const news = await latest.current.load().then(
      (value) => ({ value, error: undefined }),
      (error: Error) => ({ error }),
    );
    if (turn === latest.current.turn) setState((before) => ({ ...before, ...news }));
  };
  useEffect(() => void reload(), depends);
  useEffect(() => {
    const again = (): void => void (document.hidden || reload());
    document.addEventListener('visibilitychange', again);
    return () => document.removeEventListener('visibilitychange', again);
  }, []);
  return { ...state, reload };
}
