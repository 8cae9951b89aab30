import type { Action } from '@mergerace/shared/match/moves';
import { isFlawless } from '@mergerace/shared/match/view';
import { describeStop } from '@mergerace/shared/puzzle/operation';
import { isUnrecognised } from '@mergerace/shared/puzzle/verdict';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../i18n/race.ts';
import { t as whole } from '../../i18n/whole.ts';
import type { ShownView } from '../../session/predict.ts';
import { progress } from '../../session/progress.ts';
import type { RoomProps } from '../../session/session.ts';
import { ConfirmButton } from '../parts/confirm-button.tsx';
import { EndRaceButton } from '../parts/exit-buttons.tsx';
import { useTimeLeft } from '../parts/use-time-left.ts';
import { Advice } from './advice.tsx';
import { Buttons, type Command, commandsFor } from './commands.tsx';
import { useDraft } from './draft.ts';
import { Editor } from './editor.tsx';
import { Feedback } from './feedback.tsx';
import { Help } from './help.tsx';
import { useKeys } from './keys.ts';
import { announcementFor, coachingFor, noticeFor } from './notice.ts';
import { useSound } from './sound.ts';
import { Board } from './whole/board.tsx';
import { canEditWhole, fileCommands } from './whole/commands.ts';
import { draftedEdits, EditToCarry, FileEditor } from './whole/file-editor.tsx';
import { useOpenFile } from './whole/open-file.ts';

/** How long a flawless pull request stays on screen before the next one comes. */
const LANDING_MS = 900;

/** One pull request being worked on: its panels, the notice, and the buttons. */
export function PullRequest({ session, state, view }: RoomProps & { view: ShownView }): JSX.Element {
  const { puzzle, chunks, current } = view;
  const { rebase } = view;
  const place = `${session.code} ${state.round} ${view.pr} ${current}${rebase ? ` ${rebase.stop}` : ''}`;
  const opened = useOpenFile(view);
  const [showBase, setShowBase] = useState(false);
  const [showHelp, setShowHelp] = useState(false);
  // The markers cover RESULT, so they go as soon as RESULT changes.
  const moment = `${place} ${view.stage} ${chunks[current ?? 0]?.missed.length}`;
  const [markersAt, setMarkersAt] = useState('');
  const showMarkers = markersAt === moment;
  const draft = useDraft(place, session.seat.value);
  const held = useTimeLeft(session.waitUntil.value, Date.now) > 0;

  const studying = ['lesson', 'practice'].includes(state.mode) || (state.mode === 'class' && !state.endsAt);
  const chunk = current === null ? undefined : chunks[current];
  const rejected = draft.rejected ?? false;
  const proposing =
    puzzle.kind === 'conflict' && view.stage === 'resolve' && Boolean(chunk?.proposal) && !rejected;
  const act = (action: Action): void => session.act(action);
  const edit = (): void => draft.update({ open: true, submittedAt: undefined });
  const instead =
    opened && chunk && fileCommands({ view, opened, disabled: held || view.awaiting, act, edit });
  const editsWhole = opened !== undefined && canEditWhole(view, opened);
  const editing =
    draft.open &&
    (draft.submittedAt ?? view.step) === view.step &&
    chunk !== undefined &&
    !view.awaiting &&
    (editsWhole || !instead);
  const lingers =
    studying ||
    rebase?.fates.some((fate) => fate !== 'resolved') ||
    !chunks.every(isFlawless) ||
    Boolean(chunks.at(-1)?.advice?.sure);

  const toggles: Command[] = [
    { label: t('show-base'), key: 'O', pressed: showBase, run: () => setShowBase(!showBase) },
    {
      label: t('markers'),
      key: 'M',
      pressed: showMarkers,
      run: () => setMarkersAt(showMarkers ? '' : moment),
    },
    { label: t('help'), key: '?', run: () => setShowHelp(true) },
  ].map((toggle) => ({ ...toggle, look: 'quiet' }));
  const commands = commandsFor({
    view,
    held,
    proposing,
    settings: state.settings,
    onward: t(view.pr === state.length - 1 ? 'finish' : studying ? 'next-puzzle' : 'next-pr'),
    act,
    edit,
    instead,
    toggleRejection: () => draft.update({ rejected: !rejected }),
  });

  const skip: Command[] =
    rebase && chunk
      ? [
          {
            label: whole('skip'),
            key: 'S',
            look: 'small',
            disabled: held || view.awaiting,
            run: () => act({ action: 'skip' }),
          },
        ]
      : [];

  useKeys((key, repeat) => {
    // A player who is a step ahead presses A for the next pull request.
    const meant = view.stage === 'landed' && key === 'A' ? 'Enter' : key;
    const command = [...(editing ? [] : [...commands, ...skip]), ...toggles].find(
      (candidate) => candidate.key === meant,
    );
    if (command && !command.disabled && !repeat) command.run();
    return command !== undefined;
  });
  const verdict = chunks[view.judged ?? -1]?.report;
  useSound(
    verdict && !isUnrecognised(verdict)
      ? !verdict.passed
        ? 'wrong'
        : view.stage === 'landed'
          ? 'landed'
          : 'right'
      : false,
    `${view.pr} ${rebase?.stop} ${view.judged} ${chunks[view.judged ?? -1]?.missed.length} ${verdict?.passed}`,
  );
  useEffect(() => {
    if (view.stage !== 'landed' || lingers) return;
    const timer = setTimeout(() => session.act({ action: 'next' }), LANDING_MS);
    return () => clearTimeout(timer);
  }, [session, view.stage, view.pr, lingers]);
  // When the focused button goes, a screen reader would be thrown back to the top of the page.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) document.querySelector<HTMLElement>('.notice')?.focus();
  }, [view.stage, view.pr, editing, proposing]);

  const notice = noticeFor(view, proposing, editing, opened);
  const editor =
    editing &&
    (editsWhole ? (
      <FileEditor key={`${place} ${opened.file.path}`} opened={opened} draft={draft} held={held} act={act} />
    ) : (
      <Editor
        key={place}
        view={opened?.view ?? view}
        draft={draft}
        held={held}
        onSubmit={(text) => act({ action: 'resolve', resolution: { text } })}
      />
    ));
  return (
    <>
      <div
        class="pr-line"
        data-pr={view.pr}
        data-stage={view.stage}
        data-current={current}
        data-stop={rebase?.stop}
        aria-busy={view.awaiting}
      >
        <p>
          <b>{t('position', { studying, number: view.pr + 1, count: state.length })}</b>
          {!opened && <code>{puzzle.path}</code>}
          <span class="muted">
            {t('tier', { tier: puzzle.tier })} · {!studying && <span class="roomy">{t('approved')} · </span>}
            <code>{describeStop(puzzle).command}</code>
          </span>
        </p>
        <Buttons commands={toggles} />
      </div>
      <Board
        view={view}
        opened={opened}
        drafted={draftedEdits(draft, opened).map(({ path }) => path)}
        rejected={rejected}
        showBase={showBase}
        showMarkers={showMarkers}
        editor={editor}
      >
        <Buttons commands={skip} />
        {(chunk || view.stage === 'continue') && (
          <ConfirmButton
            class="small"
            action={whole('abort')}
            warning={whole('abort-warning')}
            confirm={whole('abort-confirm')}
            onConfirm={() => act({ action: 'abort' })}
          />
        )}
      </Board>
      <Feedback
        view={view}
        notice={notice}
        coaching={
          progress.value.coached || instead || editing || proposing || chunk?.advice || chunk?.hints.length
            ? ''
            : coachingFor(view)
        }
        lingers={lingers}
        studying={studying}
        waitMs={held ? view.waitMs : 0}
      >
        <Advice view={view} />
        {editsWhole && <EditToCarry opened={opened} />}
      </Feedback>
      {!editing && (
        <div class="actions">
          <Buttons commands={commands} />
        </div>
      )}
      <p class="unseen" aria-live="polite" data-announcer>
        {view.awaiting ? '' : announcementFor(view, notice)}
      </p>
      {showHelp && (
        <Help onClose={() => setShowHelp(false)}>
          {!studying && <EndRaceButton session={session} state={state} />}
        </Help>
      )}
    </>
  );
}
