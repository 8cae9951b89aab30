import type { Action } from '@mergerace/shared/match/moves';
import { toText } from '@mergerace/shared/merge/lines';
import { versionOf } from '@mergerace/shared/merge/merge';
import { canCarry } from '@mergerace/shared/puzzle/whole/choices';
import { mergedLines } from '@mergerace/shared/puzzle/whole/trees';
import type { JSX } from 'preact';
import { Change } from '../../parts/change.tsx';
import { type Draft, draftOfFile } from '../draft.ts';
import { Editor } from '../editor.tsx';
import type { OpenFile } from './open-file.ts';

/** The drafted files that differ from git's merge, as they would be sent. */
export function draftedEdits(
  { edits = [] }: Draft,
  opened: OpenFile | undefined,
): { path: string; text: string }[] {
  return edits
    .map(({ path, text }) => ({ path, text: `${text}\n` }))
    .filter(({ path, text }) =>
      opened?.files.some((file) => file.path === path && text !== toText(mergedLines(file))),
    );
}

interface Props {
  opened: OpenFile;
  draft: Draft;
  held: boolean;
  act: (action: Action) => void;
}

/** A whole file that git merged, in the editor. It is sent together with the other files that have been changed. */
export function FileEditor({ opened, draft, held, act }: Props): JSX.Element {
  const { path } = opened.file;
  const others = draftedEdits(draft, opened).filter((edit) => edit.path !== path);
  const submit = (text: string): void =>
    act({ action: 'resolve', resolution: { edits: [{ path, text }, ...others] } });
  return <Editor view={opened.view} draft={draftOfFile(draft, path)} held={held} onSubmit={submit} />;
}

/** The edit to a deleted file stays in sight while the player looks for its new place. */
export function EditToCarry({ opened: { awaited } }: { opened: OpenFile }): JSX.Element | null {
  if (!awaited?.kind || !canCarry(awaited.kind) || awaited.bytes) return null;
  const { regions, paths } = awaited;
  return (
    <Change
      before={versionOf(regions, 'base')}
      after={versionOf(regions, paths.local ? 'local' : 'remote')}
      near={1}
    />
  );
}
