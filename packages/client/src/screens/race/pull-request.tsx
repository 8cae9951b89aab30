import { describeStop } from '@mergerace/shared/puzzle/operation';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { ShownView } from '../../session/predict.ts';
import { progress } from '../../session/progress.ts';
import type { RoomProps } from '../lobby.tsx';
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
import { useTimeLeft } from './use-time-left.ts';

/** How long a flawless pull request stays on screen before the next one comes. */
const LANDING_MS = 900;

/** One pull request being worked on: its panels, the notice, and the buttons. */
export function PullRequest({ session, state, view }: RoomProps & { view: ShownView }): JSX.Element {
  const { puzzle, chunks, current } = view;
  const place = `${session.code} ${state.round} ${view.pr} ${current}`;
  const [shown, setShown] = useState({ base: false, markers: false, help: false });
  const [rejectedAt, setRejectedAt] = useState('');
  const draft = useDraft(place);
  const held = useTimeLeft(session.waitUntil.value, Date.now) > 0;

  const studying = ['lesson', 'practice'].includes(state.mode) || (state.mode === 'class' && !state.endsAt);
  const chunk = current === null ? undefined : chunks[current];
  const rejected = rejectedAt === place;
  const proposing =
    puzzle.kind === 'conflict' && view.stage === 'resolve' && Boolean(chunk?.proposal) && !rejected;
  const editing = draft.open && chunk !== undefined && !view.awaiting;
  const lingers =
    studying || chunks.some(({ status }) => status !== 'right') || Boolean(chunks.at(-1)?.advice?.sure);

  const toggle = (label: string, key: string, name: keyof typeof shown): Command => ({
    label,
    key,
    look: 'quiet',
    pressed: name === 'help' ? undefined : shown[name],
    run: () => setShown((was) => ({ ...was, [name]: !was[name] })),
  });
  const toggles = [
    toggle('Show base', 'O', 'base'),
    toggle('Markers', 'M', 'markers'),
    toggle('Help', '?', 'help'),
  ];
  const commands = commandsFor({
    view,
    held,
    proposing,
    settings: state.settings,
    onward: view.pr === state.length - 1 ? 'Finish' : studying ? 'Next puzzle' : 'Next pull request',
    act: (action) => session.act(action),
    edit: () => draft.update({ open: true }),
    reject: () => setRejectedAt(place),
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
    verdict ? (!verdict.passed ? 'wrong' : view.stage === 'landed' ? 'landed' : 'right') : false,
    `${view.pr} ${view.judged} ${chunks[view.judged ?? -1]?.missed.length} ${verdict?.passed}`,
  );
  const online = session.online.value;
  useEffect(() => {
    if (view.stage !== 'landed' || lingers || !online) return;
    const timer = setTimeout(() => session.act({ action: 'next' }), LANDING_MS);
    return () => clearTimeout(timer);
  }, [session, view.stage, view.pr, lingers, online]);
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
          <b>
            {studying ? 'Puzzle' : 'PR'} {view.pr + 1} of {state.length}
          </b>
          <code>{puzzle.path}</code>
          <span class="muted">
            tier {puzzle.tier} · {!studying && <span class="roomy">approved · </span>}
            <code>{describeStop(puzzle).command}</code>
          </span>
        </p>
        <Buttons commands={toggles} />
      </div>
      <Panels
        view={view}
        rejected={rejected}
        showBase={shown.base}
        showMarkers={shown.markers}
        editor={editor}
      />
      <Feedback
        view={view}
        notice={notice}
        coaching={progress.value.coached || editing || chunk?.advice ? '' : coachingFor(view)}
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
      {shown.help && (
        <Help
          onClose={() => setShown({ ...shown, help: false })}
          onEnd={state.host === session.seat.value && !studying ? () => session.send('end', {}) : undefined}
        />
      )}
    </>
  );
}
