import { useMemo, useState } from 'preact/hooks';
import { load, Recent } from '../../session/storage.ts';

interface Stored {
  open: boolean;
  /** Null until the player has typed. */
  text: string | null;
  /** The step at which it was submitted. If that move is refused, the step stays and the editor comes back. */
  submittedAt?: number;
  /** The player has turned down a machine's proposal. */
  rejected?: boolean;
}

export interface Draft extends Stored {
  update(change: Partial<Stored>): void;
}

const drafts = new Recent<Stored>('drafts', 40);

/** The work on one chunk that the server does not know of. It survives a closed tab, and a chunk that reopens has it. */
export function useDraft(place: string, seat: string): Draft {
  const [changed, setChanged] = useState<Record<string, Stored>>({});
  const saved = useMemo(
    // The first release kept drafts in the tab.
    () => drafts.get(`${place} ${seat}`) ?? load<Stored>('sessionStorage', `draft.${place}`),
    [place],
  );
  const stored = changed[place] ?? saved ?? { open: false, text: null };
  return {
    ...stored,
    update: (change) =>
      setChanged((earlier) => {
        const next = { ...(earlier[place] ?? stored), ...change };
        drafts.set(`${place} ${seat}`, next);
        return { ...earlier, [place]: next };
      }),
  };
}
