import { HINT_STEPS } from '@mergerace/shared/match/hints';
import type { Action } from '@mergerace/shared/match/moves';
import type { Settings } from '@mergerace/shared/match/settings';
import { toText } from '@mergerace/shared/merge/lines';
import { type Pick, toResolution } from '@mergerace/shared/merge/resolution';
import { chunkIn } from '@mergerace/shared/puzzle/view';
import type { JSX } from 'preact';
import { t } from '../../i18n/race.ts';
import { t as whole } from '../../i18n/whole.ts';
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
  /** Rejects the proposal, or takes that back. */
  toggleRejection: () => void;
  /** In a whole merge, what stands in for the picks and the editor. */
  instead?: Command[];
}

export const PICK_KEYS: [Pick, string][] = [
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
  toggleRejection,
  instead,
}: Situation): Command[] {
  if (view.stage === 'merge')
    return [{ label: t('auto-merge'), key: 'A', look: 'primary', run: () => act({ action: 'auto-merge' }) }];
  if (view.stage === 'continue')
    return [
      {
        label: whole('continue'),
        key: 'Enter',
        look: 'primary',
        disabled: view.awaiting,
        run: () => act({ action: 'continue' }),
      },
    ];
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
      ? t('hint-next', { number: Math.min(chunk.hints.length + 1, HINT_STEPS), count: HINT_STEPS })
      : t('hint'),
    key: 'T',
    disabled: view.awaiting || chunk.hints.length === HINT_STEPS,
    run: () => act({ action: 'hint' }),
  };
  const help = settings.hints ? [hint] : [];

  if (instead) return [...instead, ...help];
  if (view.puzzle.kind === 'broken')
    return [
      { label: t('edit-file'), key: 'E', look: 'primary', disabled: view.awaiting, run: edit },
      ...help,
    ];
  if (proposing) {
    const approve = (): void =>
      act({ action: 'resolve', resolution: { text: toText(chunk.proposal ?? []) } });
    return [
      { label: t('approve'), key: 'Y', look: 'machine', disabled, run: approve },
      { label: t('reject'), key: 'N', disabled, run: toggleRejection },
      ...help,
    ];
  }
  const { advice } = chunk;
  const sides = chunkIn(view.puzzle, view.current ?? 0);
  const ask: Command = advice
    ? {
        label: t('use-suggestion'),
        key: 'Y',
        look: 'machine',
        disabled,
        run: () => act({ action: 'resolve', resolution: toResolution(sides, advice.lines) }),
      }
    : { label: t('ask'), key: 'H', disabled, run: () => act({ action: 'ask' }) };
  if (settings.ask && view.stage === 'resolve') help.push(ask);
  if (chunk.proposal && view.stage === 'resolve')
    help.push({ label: t('take-back'), key: 'N', look: 'machine', disabled, run: toggleRejection });
  return [
    ...PICK_KEYS.map(([pick, key]) => ({
      label: PICK_NAMES[pick],
      key,
      look: pick,
      disabled,
      run: () => act({ action: 'resolve', resolution: { pick } }),
    })),
    { label: t('edit'), key: 'E', look: 'apart', disabled: view.awaiting, run: edit },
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
