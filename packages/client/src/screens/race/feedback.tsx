import { type ChunkView, isFlawless, type View } from '@mergerace/shared/match/view';
import { describeStop } from '@mergerace/shared/puzzle/operation';
import { isUnrecognised } from '@mergerace/shared/puzzle/verdict';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { rich, t } from '../../i18n/race.ts';
import { hintText } from '../../i18n/rules.ts';
import { Checks } from '../parts/checks.tsx';
import { Difference } from '../parts/difference.tsx';
import { Prose } from '../parts/prose.tsx';
import { signed } from '../parts/words.ts';
import type { Notice } from './notice.ts';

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
  const details = useRef<HTMLDivElement>(null);
  // On a small screen the details scroll, and a hint that was just paid for must be in view.
  useLayoutEffect(() => {
    const latest = [...(details.current?.querySelectorAll<HTMLElement>('[data-hint]') ?? [])].at(-1);
    details.current?.scrollTo(0, latest?.offsetTop ?? 0);
  }, [current?.hints.length]);

  return (
    <section class={`card feedback ${notice.tone}`} aria-label={t('notice')}>
      {waitMs > 0 && <div key={view.step} class="wait" style={{ animationDuration: `${waitMs}ms` }} />}
      <p class="notice" tabIndex={-1}>
        <b>{notice.headline}</b>
        <span class={notice.touchDetail ? 'muted with-keys' : 'muted'}> — {notice.detail}</span>
        {notice.touchDetail && <span class="muted with-touch"> — {notice.touchDetail}</span>}
      </p>
      {judged && !studying && (view.stage !== 'fix' || judged.status === 'wrong') && (
        <Points key={`${view.pr} ${view.judged} ${judged.status}`} chunk={judged} imported={isImported} />
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
      <div ref={details} class="details" tabIndex={0}>
        {isImported && view.stage === 'merge' && <p class="muted">{t('imported-note')}</p>}
        {view.puzzle.proved && view.stage === 'merge' && <p class="muted">{t('proved-note')}</p>}
        {missedJustNow && (
          <div>
            <p class="muted">
              {t('missed', {
                number: (view.judged ?? 0) + 1,
                imported: isImported,
                unrecognised: isUnrecognised(missedJustNow),
              })}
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
          <p role="status" data-hint>
            <b class="hint">{t('hint-label', { number: index + 1 })}</b> <Prose text={hintText(hint)} />
          </p>
        ))}
        {children}
        {landed && <Explanations view={view} studying={studying} />}
      </div>
    </section>
  );
}

function Points({ chunk, imported }: { chunk: ChunkView; imported: boolean }): JSX.Element | null {
  const { status, points } = chunk;
  if (status === 'unresolved') return null;
  if (!points && isUnrecognised(chunk.report))
    return <span class="points revealed">{t('points-unrecognised')}</span>;
  if (status === 'right' && !isFlawless(chunk))
    return <span class="points revealed">! {signed(points)}</span>;
  const missed = t('points-missed', { imported });
  const text = {
    right: `✓ ${signed(points)}`,
    fixed: t('points-fixed'),
    wrong: points ? `✗ ${signed(points)}` : missed,
    revealed: missed,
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
      {chunks.map((chunk, index) => {
        if (!studying && isFlawless(chunk)) return null;
        const { explanation, missed } = chunk;
        const status =
          chunk.status !== 'revealed' && explanation?.needlessRejection ? 'needless' : chunk.status;
        return (
          <>
            <p role="status">
              <b class={status}>
                {t('explains', { status, whole: puzzle.kind === 'broken', number: index + 1 })}
              </b>{' '}
              <Prose text={explanation?.why ?? ''} />
            </p>
            {isImported && explanation && missed.length > 0 && (
              <Difference yours={missed.at(-1) ?? []} committed={explanation.answer} path={puzzle.path} />
            )}
          </>
        );
      })}
      {report && !isImported && (studying || !report.passed) && (
        <Checks report={report} failuresOnly={!report.passed} />
      )}
      {studying && puzzle.kind === 'conflict' && (
        <p class="muted">{rich('in-terminal', { path: puzzle.path, finish: describeStop(puzzle).finish })}</p>
      )}
    </>
  );
}
