import type { Cell } from '@mergerace/shared/classroom/progress';
import type { LearnerView } from '@mergerace/shared/classroom/views';
import type { JSX } from 'preact';
import { TERMINAL_ROUND } from '../../i18n/terminal-round.ts';
import type { Session } from '../../session/session.ts';
import { Clock } from '../parts/clock.tsx';
import { CopyField } from '../parts/copy-field.tsx';
import { Due } from '../parts/due.tsx';
import { Page } from '../parts/page.tsx';
import { exportCommand } from '../review/export-command.ts';
import { ClassCrumb } from './crumb.tsx';

const { t } = TERMINAL_ROUND;

const LOOKS: Partial<Record<Cell, string>> = { right: 'right', fixed: 'right', stuck: 'wrong' };

interface Props {
  session: Session;
  state: LearnerView;
  tasks: NonNullable<LearnerView['tasks']>;
}

/** A round that is played in real repositories. The page gives the commands, and shows the server's verdicts. */
export function TerminalRound({ session, state, tasks }: Props): JSX.Element {
  const { pausedAt, deadline } = state;
  const title = state.rounds[state.round - 1]?.title ?? '';
  return (
    <Page
      title={title}
      crumb={
        state.course ? (
          <ClassCrumb session={session} />
        ) : (
          t('crumb', { number: state.round, count: state.rounds.length })
        )
      }
      class="narrow"
    >
      <div class="row spread">
        <h1>{title}</h1>
        {pausedAt ? <b class="hint">{t('paused')}</b> : <Clock times={state} room={session} />}
      </div>
      <Due deadline={deadline} />
      <p class="muted">{t(state.course ? 'how-fetched' : 'how')}</p>
      {(state.course || tasks.puzzles.some(({ pack }) => pack)) && (
        <section class="card stack">
          <h2>{t(state.course ? 'fetch' : 'fetch-instead')}</h2>
          <CopyField
            label={t('fetch-command')}
            value={`mergerace fetch ${tasks.code} --server ${location.origin}`}
          />
        </section>
      )}
      {tasks.puzzles.map((puzzle, index) => {
        const look = puzzle.unrecognised ? 'hint' : (LOOKS[puzzle.cell] ?? 'muted');
        return (
          <section class="card stack">
            <h2 class="row spread">
              <span>
                {index + 1}. <code>{puzzle.path}</code>
              </span>
              <span class={look} role="status">
                {t('verdict', { look })}
              </span>
            </h2>
            {!state.course && (
              <CopyField label={t('export-command', { number: index + 1 })} value={exportCommand(puzzle)} />
            )}
          </section>
        );
      })}
      <section class="card stack">
        <h2>{t('hand-in')}</h2>
        <CopyField
          label={t('hand-in-command')}
          value={`mergerace check --submit ${tasks.code} --server ${location.origin}`}
        />
      </section>
    </Page>
  );
}
