import { RULES } from '@mergerace/shared/match/rules';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Steps } from '../parts/steps.tsx';

const KEYS: [keys: string[], meaning: string][] = [
  [['A', 'Ctrl+A'], 'Auto-merge'],
  [['L', 'Ctrl+L'], 'Keep local'],
  [['R', 'Ctrl+R'], 'Keep remote'],
  [['B', 'Ctrl+B'], 'Keep both; with Shift, remote first'],
  [['E'], 'Type a resolution'],
  [['H'], 'Ask the AI, at a cost in points, if the host allows it'],
  [['T'], 'Take a hint, where hints are on'],
  [['Y', 'N'], "Approve or reject a machine's proposal"],
  [['O'], 'Show the base: the file before either change'],
  [['M'], 'Show the file with markers, as git writes it'],
  [['U'], 'Unfold a long file, or fold it again'],
  [['↑', '↓'], 'Scroll'],
];

export function Help({ onClose, onEnd }: { onClose: () => void; onEnd?: () => void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    // The focus goes to the button at the end, and on a small screen would scroll the start away.
    dialog.current?.scrollTo(0, 0);
  }, []);
  return (
    <dialog ref={dialog} class="card help" aria-labelledby="help-title" onClose={onClose}>
      <h2 id="help-title">How to play</h2>
      <Steps />
      <p class="muted">
        LOCAL is what git calls "ours". REMOTE is "theirs": the other side of the merge, and not the server. A
        chunk that takes judgement earns {RULES.keyed} points, and more for speed and streak. A wrong one
        costs {-RULES.wrong}. The verdict comes from running the merged code, or in an imported puzzle from
        what was committed.
      </p>
      <dl class="keys">
        {KEYS.map(([keys, meaning]) => (
          <>
            <dt>
              {keys.map((key) => (
                <kbd>{key}</kbd>
              ))}
            </dt>
            <dd>{meaning}</dd>
          </>
        ))}
      </dl>
      <form method="dialog" class="row">
        <button type="submit" class="primary">
          Back to the game
        </button>
        {onEnd && (
          <button type="button" onClick={onEnd}>
            End the race for everyone
          </button>
        )}
      </form>
    </dialog>
  );
}
