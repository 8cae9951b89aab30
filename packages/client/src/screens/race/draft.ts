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
  /** In a whole merge, what has been typed into files that git merged. */
  edits?: { path: string; text: string }[];
}

export interface Draft extends Stored {
  update(change: Partial<Stored>): void;
}

const drafts = new Recent<Stored>('drafts', 40);

/** The same draft, with the text of one of its edited files. */
export function draftOfFile(draft: Draft, path: string): Draft {
  const { edits = [] } = draft;
  const others = edits.filter((edit) => edit.path !== path);
  return {
    ...draft,
    text: edits.find((edit) => edit.path === path)?.text ?? null,
    update: ({ text, ...change }) =>
      draft.update(typeof text === 'string' ? { ...change, edits: [...others, { path, text }] } : change),
  };
}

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
