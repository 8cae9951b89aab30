import type { Cell } from '@mergerace/shared/classroom/progress';
import type { LearnerView } from '@mergerace/shared/classroom/views';
import type { JSX } from 'preact';
import type { Session } from '../../session/session.ts';
import { Clock } from '../parts/clock.tsx';
import { CopyField } from '../parts/copy-field.tsx';
import { Page } from '../parts/page.tsx';
import { exportCommand } from '../review/export-command.ts';

const STATES: Partial<Record<Cell, [look: string, words: string]>> = {
  right: ['right', '✓ passed'],
  fixed: ['right', '✓ passed'],
  stuck: ['wrong', '✗ not right yet'],
};

interface Props {
  session: Session;
  state: LearnerView;
  tasks: NonNullable<LearnerView['tasks']>;
}

/** A round that is played in real repositories. The page gives the commands, and shows the server's verdicts. */
export function TerminalRound({ session, state, tasks }: Props): JSX.Element {
  const title = state.rounds[state.round - 1]?.title ?? '';
  return (
    <Page title={title} crumb={`round ${state.round} of ${state.rounds.length}`} class="narrow">
      <div class="row spread">
        <h1>{title}</h1>
        {state.pausedAt ? <b class="hint">Paused</b> : <Clock times={state} room={session} />}
      </div>
      <p class="muted">
        This round is played in a terminal. Export each puzzle into a new folder, resolve it with any editor,
        and finish the git operation. Then hand it in from that folder.
      </p>
      {tasks.puzzles.map((puzzle, index) => {
        const [look, words] = STATES[puzzle.cell] ?? ['muted', 'not handed in'];
        return (
          <section class="card stack">
            <h2 class="row spread">
              <span>
                {index + 1}. <code>{puzzle.path}</code>
              </span>
              <span class={look} role="status">
                {words}
              </span>
            </h2>
            <CopyField label={`Command that exports puzzle ${index + 1}`} value={exportCommand(puzzle)} />
          </section>
        );
      })}
      <section class="card stack">
        <h2>
          Hand it in <span class="muted">with your personal code</span>
        </h2>
        <CopyField
          label="Command that hands in a puzzle"
          value={`mergerace check --submit ${tasks.code} --server ${location.origin}`}
        />
      </section>
    </Page>
  );
}
