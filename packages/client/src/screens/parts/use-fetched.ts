import { useEffect, useState } from 'preact/hooks';

/** Loads once, when the component appears. */
export function useFetched<T>(load: () => Promise<T>): { value?: T; error?: string } {
  const [state, setState] = useState<{ value?: T; error?: string }>({});
  useEffect(() => {
    load().then(
      (value) => setState({ value }),
      (error: Error) => setState({ error: error.message }),
    );
  }, []);
  return state;
}
