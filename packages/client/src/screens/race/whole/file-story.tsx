import { chunksAtPath } from '@mergerace/shared/match/one-file';
import type { View } from '@mergerace/shared/match/view';
import { chunkIn } from '@mergerace/shared/puzzle/view';
import type { FileView } from '@mergerace/shared/puzzle/whole/view';
import type { JSX } from 'preact';
import type { PanelName } from '../../../board/blocks.ts';
import { rich, t } from '../../../i18n/whole.ts';
import { type NamedChoice, nameChoice } from '../../parts/file-choices.ts';
import { FileVersion } from '../../parts/file-version.tsx';
import { choicesAt } from './commands.ts';
import { actOf } from './open-file.ts';

/** One panel of a file that is not resolved line by line: what a side did to it, or in RESULT what can be done. */
export function FileStory({
  view,
  file,
  panel,
}: {
  view: View;
  file: FileView;
  panel: PanelName;
}): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
    <div key={file.path} class="cover story" tabIndex={0}>
      {panel === 'result' ? (
        <Outcome view={view} file={file} />
      ) : (
        <>
          <p>
            {panel === 'base'
              ? rich(file.paths.base ? 'in-base' : 'not-in-base', { path: file.paths.base })
              : rich('did', {
                  act: actOf(file, panel),
                  branch: view.puzzle[panel].branch,
                  path: file.paths[panel],
                })}
          </p>
          <FileVersion file={file} version={panel} near={file.kind === 'generated' ? 3 : 40} />
        </>
      )}
    </div>
  );
}

function Outcome({ view, file }: { view: View; file: FileView }): JSX.Element {
  const [index] = chunksAtPath(view.puzzle, file.path);
  const place = view.puzzle.places?.[index ?? -1];
  if (index === undefined || !place) return <p>{t('merged-by-git')}</p>;
  const { lines, edits, status } = view.chunks[index] ?? {};
  const given = lines && nameChoice(place, chunkIn(view.puzzle, index), { lines, edits });
  const isOpen = view.stage !== 'merge' && (!given || status === 'wrong');
  return (
    <>
      {given && <Choice choice={given} look={status === 'fixed' ? 'right' : status} />}
      {isOpen && <p class="muted">{t('choices')}</p>}
      {isOpen && choicesAt(view.puzzle, index).map((choice) => <Choice choice={choice} look="offered" />)}
    </>
  );
}

const SIGNS: Record<string, string> = { right: '✓ ', wrong: '✗ ', revealed: '! ' };

function Choice({
  choice,
  look = '',
}: {
  choice: NamedChoice & { note?: string };
  look?: string;
}): JSX.Element {
  return (
    <div class={`choice ${look}`}>
      <b>
        {SIGNS[look]}
        {choice.name}
      </b>
      {choice.note && <span class="muted"> {choice.note}</span>}
      <pre class="code">{choice.commands.join('\n')}</pre>
    </div>
  );
}
