import type { RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

/** Scrolls an element into view at each new `moment`. On a small screen a verdict would otherwise go unseen. */
export function useInView<T extends Element>(moment: number | null): RefObject<T | null> {
  const element = useRef<T>(null);
  useEffect(() => {
    if (moment !== null) element.current?.scrollIntoView({ block: 'nearest' });
  }, [moment]);
  return element;
}
