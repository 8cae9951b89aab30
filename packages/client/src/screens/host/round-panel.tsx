import type { Debrief } from '@mergerace/shared/classroom/debrief';
import type { ConsoleView } from '@mergerace/shared/classroom/views';
import type { JSX } from 'preact';
import { t as duels } from '../../i18n/duel-class.ts';
import { CONSOLE } from '../../i18n/host.ts';
import { PairList } from '../duel/for-host.tsx';
import { ConfirmButton } from '../parts/confirm-button.tsx';
import { PrivateLink } from './class-dialog.tsx';
import { ConsoleDebrief } from './debrief.tsx';
import { DuelAnswers } from './duel-answers.tsx';
import type { HostProps } from './host-session.ts';
import { Invitation } from './invitation.tsx';
import { traitsOf } from './round-traits.ts';

const { t } = CONSOLE;

type RoundProps = HostProps & { round: ConsoleView['rounds'][number] };

/** The round in view: its notes, or how the class answered one of its puzzles. */
export function RoundPanel({ host, view }: HostProps): JSX.Element {
  const round = view.rounds[view.focus.round] as RoundProps['round'];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
    <section class="card stack round-panel" aria-label={t('round')} tabIndex={0}>
      {view.duelDebrief ? (
        <DuelAnswers host={host} view={view} debrief={view.duelDebrief}>
          <Reopen host={host} view={view} round={round} />
        </DuelAnswers>
      ) : view.debrief ? (
        <Answers host={host} view={view} round={round} debrief={view.debrief} />
      ) : (
        <Overview host={host} view={view} round={round} />
      )}
    </section>
  );
}

/** Homework is reopened as a whole, with a new deadline, in the class's dialog. */
function Reopen({ host, view: { rounds, focus }, round }: RoundProps): JSX.Element | null {
  if (round.state !== 'over' || round.isHomework || rounds.some(({ state }) => state === 'running'))
    return null;
  return (
    <ConfirmButton
      class="small"
      action={t('reopen')}
      warning={t('reopen-warning')}
      onConfirm={() => host.send('reopen', { round: focus.round })}
    />
  );
}

function Overview({ host, view, round }: RoundProps): JSX.Element {
  const { round: index } = view.focus;
  const isUnplayed = ({ state }: typeof round): boolean => state === 'waiting' || state === 'skipped';
  return (
    <>
      {view.rounds.every(isUnplayed) && (
        <>
          <Invitation code={host.code} view={view} />
          <PrivateLink host={host} />
        </>
      )}
      <div class="row spread">
        <h2>
          {index + 1} · <bdi>{round.title}</bdi>{' '}
          <span class="muted">· {traitsOf(round.puzzles.length, round)}</span>
        </h2>
        {isUnplayed(round) && (
          <button
            type="button"
            class="small"
            onClick={() => host.send('skip', { round: index, skipped: round.state === 'waiting' })}
          >
            {t(round.state === 'waiting' ? 'skip' : 'unskip')}
          </button>
        )}
        <Reopen host={host} view={view} round={round} />
      </div>
      {round.notes && <p class="notes">{round.notes}</p>}
      <ol class="row">
        {view.pairs?.length !== 0 &&
          round.puzzles.map((title, pr) => (
            <li>
              <button type="button" class="small" onClick={() => host.send('focus', { round: index, pr })}>
                {view.pairs
                  ? duels('see-conflicts', { number: pr + 1, count: round.puzzles.length })
                  : `${pr + 1}. ${title}`}
              </button>
            </li>
          ))}
      </ol>
      {view.pairs ? (
        <PairList pairs={view.pairs} rounds={round.puzzles.length} />
      ) : (
        <p class="muted">{t('choose-puzzle')}</p>
      )}
    </>
  );
}

function Answers({ host, view, round, debrief }: RoundProps & { debrief: Debrief }): JSX.Element {
  const { revealed } = view;
  const { round: index, pr } = debrief;
  const isOver = round.state === 'over';
  const projected = revealed?.round === index && revealed.pr === pr ? (revealed.chunk ?? 0) : null;
  const go = (to: number | null, chunk = 0): void => {
    host.send('focus', { round: index, pr: to });
    if (projected !== null) host.send('reveal', { round: index, pr: to, chunk });
  };
  // The projector shows one chunk at a time, so while it is on, these buttons go through the chunks too.
  const stepButton = (by: number, label: string): JSX.Element => {
    const chunk = projected === null ? -1 : projected + by;
    const staysInPuzzle = chunk in debrief.chunks;
    return (
      <button
        type="button"
        class="small"
        disabled={!staysInPuzzle && !(pr + by in round.puzzles)}
        onClick={() => (staysInPuzzle ? go(pr, chunk) : go(pr + by))}
      >
        {label}
      </button>
    );
  };
  const rule = (chunk: number, group: number, accepted: boolean): boolean =>
    host.send('accept', { round: index, pr, chunk, group, accepted });
  return (
    <>
      <div class="row toolbar">
        <button type="button" class="small" onClick={() => go(null)}>
          {t('notes')}
        </button>
        {stepButton(-1, t('previous'))}
        {stepButton(1, t('next'))}
        {isOver && !view.course?.isAttempt && (
          <button
            type="button"
            class="small"
            aria-pressed={projected !== null}
            onClick={() => host.send('reveal', { round: index, pr: projected === null ? pr : null })}
          >
            {t('project')}
          </button>
        )}
        <Reopen host={host} view={view} round={round} />
      </div>
      <ConsoleDebrief debrief={debrief} projected={projected} onRule={isOver ? rule : undefined} />
    </>
  );
}
