import type { View } from '@mergerace/shared/match/view';
import { SIDES } from '@mergerace/shared/merge/merge';
import type { FileView } from '@mergerace/shared/puzzle/whole/view';
import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../../i18n/whole.ts';
import { Panels, type PanelsProps } from '../panels.tsx';
import { FileList } from './file-list.tsx';
import { FileStory } from './file-story.tsx';
import { actOf, isDescribed, type OpenFile } from './open-file.ts';
import { RebaseGraph } from './rebase-graph.tsx';

interface Props extends PanelsProps {
  view: View;
  opened: OpenFile | undefined;
  drafted?: readonly string[];
  /** Stands beside the graph of a rebase. */
  children?: ComponentChildren;
}

/** The panels, and in a whole merge the files and commits above them. */
export function Board({ opened, drafted = [], children, ...panels }: Props): JSX.Element {
  const { view } = panels;
  return (
    <>
      {view.rebase && (
        <RebaseGraph key={view.pr} puzzle={view.puzzle} rebase={view.rebase}>
          {children}
        </RebaseGraph>
      )}
      {opened && <FileList view={view} opened={opened} drafted={drafted} />}
      <Panels
        {...panels}
        view={opened?.view ?? view}
        file={
          opened && {
            id: opened.view.puzzle.regions,
            notes: notesOn(opened.file),
            story: isDescribed(opened.file)
              ? (panel) => <FileStory view={view} file={opened.file} panel={panel} />
              : undefined,
          }
        }
      />
    </>
  );
}

/** What the lines of a file cannot show: that a side has no such file, or has it under another name. */
function notesOn(file: FileView): Record<string, string> {
  if (isDescribed(file)) return {};
  const notes = SIDES.map((side) => {
    const act = actOf(file, side);
    const note = act === 'renamed' || act === 'both' ? 'renamed' : act === 'unchanged' ? 'as-base' : act;
    return [side, note === 'edited' ? '' : t(note, { path: file.paths[side] ?? '' })];
  });
  return Object.fromEntries(notes);
}
