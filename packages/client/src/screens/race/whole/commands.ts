import type { Action } from '@mergerace/shared/match/moves';
import { applyPick } from '@mergerace/shared/merge/resolution';
import { isChoice, isInText } from '@mergerace/shared/puzzle/puzzle';
import { chunkIn, kindAt, type PuzzleView } from '@mergerace/shared/puzzle/view';
import {
  type AnyResolution,
  canCarry,
  picksFor,
  regenerated,
  takesEdits,
} from '@mergerace/shared/puzzle/whole/choices';
import type { Place } from '@mergerace/shared/puzzle/whole/view';
import { t } from '../../../i18n/whole.ts';
import type { ShownView } from '../../../session/predict.ts';
import { type NamedChoice, nameChoice } from '../../parts/file-choices.ts';
import type { Command } from '../commands.tsx';
import type { OpenFile } from './open-file.ts';

interface OfferedChoice extends NamedChoice {
  key: string;
  look?: string;
  note?: string;
  /** Absent for carrying an edit, which has to be typed first. */
  resolution?: AnyResolution;
}

const KEYS: Record<string, string> = { local: 'L', remote: 'R', 'both-local-first': 'B' };

/** What can be done about a file conflict. */
export function choicesAt(puzzle: PuzzleView, index: number): OfferedChoice[] {
  const [place, chunk] = [puzzle.places?.[index] as Place, chunkIn(puzzle, index)];
  const choices = picksFor(place.kind).map(
    (pick): OfferedChoice => ({
      ...nameChoice(place, chunk, { lines: applyPick(chunk, pick) }),
      key: KEYS[pick] as string,
      look: pick,
      resolution: { pick },
    }),
  );
  if (place.kind === 'generated')
    choices.push({
      ...nameChoice(place, chunk, { lines: regenerated(place.path) }),
      key: 'G',
      resolution: { regenerate: true },
    });
  if (
    canCarry(place.kind) &&
    puzzle.source !== 'imported' &&
    puzzle.files?.some(({ isEditable }) => isEditable)
  )
    choices.push({
      ...nameChoice(place, chunk, { lines: [], edits: [{ path: 'FILE', lines: [] }] }),
      key: 'C',
      note: t('carry-note'),
    });
  return choices;
}

/** Whether the player may now edit the open file, which git merged. */
export function canEditWhole({ puzzle, current, stage }: ShownView, { file }: OpenFile): boolean {
  return (
    current !== null &&
    file.isEditable &&
    puzzle.source !== 'imported' &&
    takesEdits(kindAt(puzzle, current), stage === 'fix')
  );
}

interface Situation {
  view: ShownView;
  opened: OpenFile;
  disabled: boolean | undefined;
  act: (action: Action) => void;
  edit: () => void;
}

/** What takes the place of the picks, unless the open file holds the current chunk of text. */
export function fileCommands({ view, opened, disabled, act, edit }: Situation): Command[] | undefined {
  const { awaited, open, step, files } = opened;
  const kind = kindAt(view.puzzle, view.current ?? 0);
  if (!awaited && isInText(kind)) return undefined;
  if (!awaited && isChoice(kind))
    return choicesAt(view.puzzle, view.current ?? 0).map(({ name, key, look, resolution }) => ({
      label: name,
      key,
      look,
      disabled,
      run: () =>
        resolution
          ? act({ action: 'resolve', resolution })
          : open(files.find(({ isEditable }) => isEditable) ?? opened.file),
    }));

  const commands: Command[] = [];
  if (canEditWhole(view, opened))
    commands.push({ label: t('edit-this'), key: 'E', look: 'primary', disabled: view.awaiting, run: edit });
  commands.push({ label: t('next-file'), key: '→', run: () => step(1) });
  if (awaited) commands.push({ label: t('to-conflict'), key: 'Enter', run: () => open(awaited) });
  return commands;
}
