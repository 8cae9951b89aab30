import type { View } from '@mergerace/shared/match/view';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../i18n/race.ts';
import { loadBoard } from '../race/board.ts';
import { Buttons } from '../race/commands.tsx';
import { useKeys } from '../race/keys.ts';
import { Board } from '../race/whole/board.tsx';
import { useOpenFile } from '../race/whole/open-file.ts';

/** The panels for someone who only looks. */
export function BoardView({ view, length, note }: { view: View; length: number; note: string }): JSX.Element {
  const [showBase, setShowBase] = useState(false);
  const toggle = (): void => setShowBase(!showBase);
  const opened = useOpenFile(view);
  useEffect(loadBoard, []);
  useKeys((key, repeat) => {
    if (key === 'O' && !repeat) toggle();
    return key === 'O';
  });
  return (
    <>
      <div class="pr-line" data-pr={view.pr} data-stage={view.stage}>
        <p>
          <b>{t('position', { studying: false, number: view.pr + 1, count: length })}</b>
          {!opened && <code>{view.puzzle.path}</code>}
          <span class="muted">{note}</span>
        </p>
        <Buttons
          commands={[{ label: t('show-base'), key: 'O', look: 'quiet', pressed: showBase, run: toggle }]}
        />
      </div>
      <Board
        view={view}
        opened={opened}
        rejected={false}
        showBase={showBase}
        showMarkers={false}
        editor={null}
      />
    </>
  );
}
