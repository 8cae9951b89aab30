import type { TargetedEvent } from 'preact';
import { useState } from 'preact/hooks';
import { Recent } from '../../session/storage.ts';

const fields = new Recent<string>('fields', 20);

interface Typed {
  /** The attributes of the input. */
  input: { value: string; onInput(event: TargetedEvent<HTMLInputElement | HTMLTextAreaElement>): void };
  /** Call once the text has been used. */
  clear(): void;
}

/** Text in a field, kept through a reload or a closed tab until it has been used. */
export function useTyped(place: string, fallback = ''): Typed {
  const [typed, setTyped] = useState(() => fields.get(place));
  const keep = (text?: string): void => {
    fields.set(place, text);
    setTyped(text);
  };
  return {
    input: { value: typed ?? fallback, onInput: (event) => keep(event.currentTarget.value) },
    clear: () => keep(),
  };
}
