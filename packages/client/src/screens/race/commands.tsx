import { HINT_STEPS } from '@mergerace/shared/match/hints';
import type { Action } from '@mergerace/shared/match/moves';
import type { Settings } from '@mergerace/shared/match/settings';
import { toText } from '@mergerace/shared/merge/lines';
import { type Pick, toResolution } from '@mergerace/shared/merge/resolution';
import { chunkIn } from '@mergerace/shared/puzzle/view';
import type { JSX } from 'preact';
import type { ShownView } from '../../session/predict.ts';
import { KeyCap } from '../parts/key-cap.tsx';
import { PICK_NAMES } from '../parts/words.ts';

/** Something that a player can do now, by button or by key. */
export interface Command {
  label: string;
  key: string;
  look?: string;
  disabled?: boolean;
  pressed?: boolean;
  run: () => void;
}

export interface Situation {
  view: ShownView;
  settings: Settings;
  /** What the button that leaves a landed pull request says. */
  onward: string;
  /** The wait before a fix has not run out. */
  held: boolean;
  /** A machine's proposal stands in the current chunk. */
  proposing: boolean;
  act: (action: Action) => void;
  edit: () => void;
  reject: () => void;
}

const PICK_KEYS: [Pick, string][] = [
  ['local', 'L'],
  ['both-local-first', 'B'],
  ['both-remote-first', 'Shift+B'],
  ['remote', 'R'],
];

export function commandsFor({
  view,
  settings,
  onward,
  held,
  proposing,
  act,
  edit,
  reject,
}: Situation): Command[] {
  if (view.stage === 'merge')
    return [{ label: 'Auto-merge', key: 'A', look: 'primary', run: () => act({ action: 'auto-merge' }) }];
  const chunk = view.current === null ? undefined : view.chunks[view.current];
  if (!chunk)
    return [
      {
        label: onward,
        key: 'Enter',
        look: 'primary',
        run: () => act({ action: 'next' }),
      },
    ];

  const disabled = held || view.awaiting;
  const hint: Command = {
    label: chunk.hints.length
      ? `Hint ${Math.min(chunk.hints.length + 1, HINT_STEPS)} of ${HINT_STEPS}`
      : 'Hint',
    key: 'T',
    disabled: view.awaiting || chunk.hints.length === HINT_STEPS,
    run: () => act({ action: 'hint' }),
  };
  const help = settings.hints ? [hint] : [];

  if (view.puzzle.kind === 'broken')
    return [
      { label: 'Edit the merged file', key: 'E', look: 'primary', disabled: view.awaiting, run: edit },
      ...help,
    ];
  if (proposing) {
    const approve = (): void =>
      act({ action: 'resolve', resolution: { text: toText(chunk.proposal ?? []) } });
    return [
      { label: 'Approve', key: 'Y', look: 'machine', disabled, run: approve },
      { label: 'Reject', key: 'N', disabled, run: reject },
      ...help,
    ];
  }
  const { advice } = chunk;
  const sides = chunkIn(view.puzzle, view.current ?? 0);
  const ask: Command = advice
    ? {
        label: 'Use its suggestion',
        key: 'Y',
        look: 'machine',
        disabled,
        run: () => act({ action: 'resolve', resolution: toResolution(sides, advice.lines) }),
      }
    : { label: 'Ask the AI', key: 'H', disabled, run: () => act({ action: 'ask' }) };
  if (settings.ask && view.stage === 'resolve') help.push(ask);
  return [
    ...PICK_KEYS.map(([pick, key]) => ({
      label: PICK_NAMES[pick],
      key,
      look: pick,
      disabled,
      run: () => act({ action: 'resolve', resolution: { pick } }),
    })),
    { label: 'Edit', key: 'E', look: 'apart', disabled: view.awaiting, run: edit },
    ...help,
  ];
}

export function Buttons({ commands }: { commands: readonly Command[] }): JSX.Element {
  // Not `disabled`, which would drop the focus of someone who plays by button.
  const buttons = commands.map(({ label, key, look, disabled, pressed, run }) => (
    <button
      key={key}
      type="button"
      class={look}
      aria-disabled={disabled}
      aria-pressed={pressed}
      aria-keyshortcuts={key}
      onClick={() => disabled || run()}
    >
      {label} <KeyCap name={key} />
    </button>
  ));
  return <>{buttons}</>;
}
