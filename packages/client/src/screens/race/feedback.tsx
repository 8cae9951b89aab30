import type { ChunkView, View } from '@mergerace/shared/match/view';
import { describeStop } from '@mergerace/shared/puzzle/operation';
import type { ComponentChildren, JSX } from 'preact';
import { hintText } from '../../i18n/rules.ts';
import { Checks } from '../parts/checks.tsx';
import { Difference } from '../parts/difference.tsx';
import { Prose } from '../parts/prose.tsx';
import { signed } from '../parts/words.ts';
import { IMPORTED_NOTE, type Notice } from './notice.ts';

interface Props {
  view: View;
  notice: Notice;
  coaching: string;
  /** The player stays on a landed pull request, to read about it. */
  lingers: boolean;
  studying: boolean;
  waitMs: number;
  children?: ComponentChildren;
}

/** The notice, and under it whatever there is to learn at this moment. */
export function Feedback({
  view,
  notice,
  coaching,
  lingers,
  studying,
  waitMs,
  children,
}: Props): JSX.Element {
  const current = view.current === null ? undefined : view.chunks[view.current];
  const judged = view.judged === null ? undefined : view.chunks[view.judged];
  const missedJustNow = view.stage === 'resolve' && judged?.status === 'wrong' && judged.report;
  const landed = view.stage === 'landed' && lingers;
  const isImported = view.puzzle.source === 'imported';

  return (
    <section class={`card feedback ${notice.tone}`} aria-label="Notice">
      {waitMs > 0 && <div key={view.step} class="wait" style={{ animationDuration: `${waitMs}ms` }} />}
      <p class="notice" tabIndex={-1}>
        <b>{notice.headline}</b>
        <span class={notice.touchDetail ? 'muted with-keys' : 'muted'}> — {notice.detail}</span>
        {notice.touchDetail && <span class="muted with-touch"> — {notice.touchDetail}</span>}
      </p>
      {judged && !studying && (view.stage !== 'fix' || judged.status === 'wrong') && (
        <Points
          key={`${view.pr} ${view.judged} ${judged.status}`}
          chunk={judged}
          miss={isImported ? 'differs' : 'wrong'}
        />
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
      <div class="details" tabIndex={0}>
        {isImported && view.stage === 'merge' && <p class="muted">{IMPORTED_NOTE}</p>}
        {missedJustNow && (
          <div>
            <p class="muted">
              Conflict {(view.judged ?? 0) + 1} {isImported ? 'did not match' : 'was wrong'}. You will come
              back to it.
            </p>
            <Checks report={missedJustNow} />
          </div>
        )}
        {view.stage === 'fix' && current?.report && <Checks report={current.report} />}
        {coaching && (
          <p class="coach">
            <Prose text={coaching} />
          </p>
        )}
        {current?.hints.map((hint, index) => (
          <p role="status">
            <b class="hint">Hint {index + 1}</b> <Prose text={hintText(hint)} />
          </p>
        ))}
        {children}
        {landed && <Explanations view={view} studying={studying} />}
      </div>
    </section>
  );
}

function Points({ chunk: { status, points }, miss }: { chunk: ChunkView; miss: string }): JSX.Element | null {
  if (status === 'unresolved') return null;
  const text = {
    right: `✓ ${signed(points)}`,
    fixed: '✓ fixed',
    wrong: `✗ ${points ? signed(points) : miss}`,
    revealed: `✗ ${miss}`,
  }[status];
  return <span class={`points ${status}`}>{text}</span>;
}

function Explanations({
  view: { chunks, puzzle, judged },
  studying,
}: {
  view: View;
  studying: boolean;
}): JSX.Element {
  const report = chunks[judged ?? 0]?.report;
  const isImported = puzzle.source === 'imported';
  return (
    <>
      {chunks.map(
        ({ explanation, status, missed }, index) =>
          (studying || status !== 'right') && (
            <>
              <p role="status">
                <b class={status}>
                  {status === 'revealed' ? '! Answer to' : '✓'}{' '}
                  {puzzle.kind === 'broken' ? 'the file' : `conflict ${index + 1}`}:
                </b>{' '}
                <Prose text={explanation?.why ?? ''} />
              </p>
              {isImported && explanation && missed.length > 0 && (
                <Difference yours={missed.at(-1) ?? []} committed={explanation.answer} path={puzzle.path} />
              )}
            </>
          ),
      )}
      {report && !isImported && (studying || !report.passed) && (
        <Checks report={report} failuresOnly={!report.passed} />
      )}
      {studying && puzzle.kind === 'conflict' && (
        <p class="muted">
          In a terminal you would now run <code>git add {puzzle.path}</code>, then{' '}
          <code>{describeStop(puzzle).finish}</code>.
        </p>
      )}
    </>
  );
}
