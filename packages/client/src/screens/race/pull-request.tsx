import { isFlawless } from '@mergerace/shared/match/view';
import { describeStop } from '@mergerace/shared/puzzle/operation';
import { isUnrecognised } from '@mergerace/shared/puzzle/verdict';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../i18n/race.ts';
import type { ShownView } from '../../session/predict.ts';
import { progress } from '../../session/progress.ts';
import type { RoomProps } from '../../session/session.ts';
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
import { Panels } from './panels.tsx';
import { useSound } from './sound.ts';

/** How long a flawless pull request stays on screen before the next one comes. */
const LANDING_MS = 900;

/** One pull request being worked on: its panels, the notice, and the buttons. */
export function PullRequest({ session, state, view }: RoomProps & { view: ShownView }): JSX.Element {
  const { puzzle, chunks, current } = view;
  const place = `${session.code} ${state.round} ${view.pr} ${current}`;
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
  const editing =
    draft.open && (draft.submittedAt ?? view.step) === view.step && chunk !== undefined && !view.awaiting;
  const lingers = studying || !chunks.every(isFlawless) || Boolean(chunks.at(-1)?.advice?.sure);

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
    act: (action) => session.act(action),
    edit: () => draft.update({ open: true, submittedAt: undefined }),
    toggleRejection: () => draft.update({ rejected: !rejected }),
  });

  useKeys((key, repeat) => {
    // A player who is a step ahead presses A for the next pull request.
    const meant = view.stage === 'landed' && key === 'A' ? 'Enter' : key;
    const command = [...(editing ? [] : commands), ...toggles].find((candidate) => candidate.key === meant);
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
    `${view.pr} ${view.judged} ${chunks[view.judged ?? -1]?.missed.length} ${verdict?.passed}`,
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

  const notice = noticeFor(view, proposing, editing);
  const editor = editing && (
    <Editor
      key={place}
      view={view}
      draft={draft}
      held={held}
      onSubmit={(text) => session.act({ action: 'resolve', resolution: { text } })}
    />
  );
  return (
    <>
      <div
        class="pr-line"
        data-pr={view.pr}
        data-stage={view.stage}
        data-current={current}
        aria-busy={view.awaiting}
      >
        <p>
          <b>{t('position', { studying, number: view.pr + 1, count: state.length })}</b>
          <code>{puzzle.path}</code>
          <span class="muted">
            {t('tier', { tier: puzzle.tier })} · {!studying && <span class="roomy">{t('approved')} · </span>}
            <code>{describeStop(puzzle).command}</code>
          </span>
        </p>
        <Buttons commands={toggles} />
      </div>
      <Panels view={view} rejected={rejected} showBase={showBase} showMarkers={showMarkers} editor={editor} />
      <Feedback
        view={view}
        notice={notice}
        coaching={
          progress.value.coached || editing || proposing || chunk?.advice || chunk?.hints.length
            ? ''
            : coachingFor(view)
        }
        lingers={lingers}
        studying={studying}
        waitMs={held ? view.waitMs : 0}
      >
        <Advice view={view} />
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
