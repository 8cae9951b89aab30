import { useMemo, useState } from 'preact/hooks';
import { load, save } from '../../session/storage.ts';

interface Stored {
  open: boolean;
  /** Null until the player has typed. */
  text: string | null;
}

export interface Draft extends Stored {
  update(change: Partial<Stored>): void;
}

/** What is being typed for one chunk. It survives a reload, and is still there when the chunk reopens. */
export function useDraft(place: string): Draft {
  const [drafts, setDrafts] = useState<Record<string, Stored>>({});
  const saved = useMemo(() => load<Stored>('sessionStorage', `draft.${place}`), [place]);
  const stored = drafts[place] ?? saved ?? { open: false, text: null };
  return {
    ...stored,
    update: (change) =>
      setDrafts((earlier) => {
        const next = { ...(earlier[place] ?? stored), ...change };
        save('sessionStorage', `draft.${place}`, next);
        return { ...earlier, [place]: next };
      }),
  };
}
