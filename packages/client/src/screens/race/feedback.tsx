import { type ChunkView, isFlawless, type View } from '@mergerace/shared/match/view';
import { describeStop } from '@mergerace/shared/puzzle/operation';
import { isInText } from '@mergerace/shared/puzzle/puzzle';
import { isUnrecognised } from '@mergerace/shared/puzzle/verdict';
import { kindAt, viewAt } from '@mergerace/shared/puzzle/view';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { rich, t } from '../../i18n/race.ts';
import { hintText } from '../../i18n/rules.ts';
import { rich as richWhole, t as whole } from '../../i18n/whole.ts';
import { Checks } from '../parts/checks.tsx';
import { Difference } from '../parts/difference.tsx';
import { namePlace } from '../parts/file-choices.ts';
import { Prose } from '../parts/prose.tsx';
import { signed } from '../parts/words.ts';
import { commitsPassed } from './whole/rebase-graph.tsx';

export interface Notice {
  tone: 'plain' | 'conflict' | 'fixing' | 'landed';
  headline: string;
  detail: string;
  /** The detail for a screen with no keyboard, where it differs. */
  touchDetail?: string;
}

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
  const missedJustNow =
    view.stage === 'resolve' && !current?.report && judged?.status === 'wrong' && judged.report;
  const { places } = view.puzzle;
  const landed = view.stage === 'continue' || (view.stage === 'landed' && lingers);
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
              {places
                ? whole('missed', { place: namePlace(view.puzzle, view.judged ?? 0), imported: isImported })
                : t('missed', {
                    number: (view.judged ?? 0) + 1,
                    imported: isImported,
                    unrecognised: isUnrecognised(missedJustNow),
                  })}
            </p>
            <Checks report={missedJustNow} />
          </div>
        )}
        {commitsPassed(view).map((sentence) => (
          <p>{sentence}</p>
        ))}
        {current?.report && <Checks report={current.report} />}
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
    wrong: points < 0 ? `✗ ${signed(points)}` : missed,
    revealed: missed,
  }[status];
  return <span class={`points ${status}`}>{text}</span>;
}

function Explanations({
  view: { chunks, puzzle, judged, rebase, stage },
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
                {puzzle.places
                  ? whole('explains', { status, place: namePlace(puzzle, index) })
                  : t('explains', { status, whole: puzzle.kind === 'broken', number: index + 1 })}
              </b>{' '}
              <Prose text={explanation?.why || whole('own-conflict')} />
            </p>
            {isImported && explanation && missed.length > 0 && isInText(kindAt(puzzle, index)) && (
              <Difference
                yours={missed.at(-1) ?? []}
                committed={explanation.answer}
                path={viewAt(puzzle, index).path}
              />
            )}
          </>
        );
      })}
      {report && !isImported && (studying || !report.passed) && (
        <Checks report={report} failuresOnly={!report.passed} />
      )}
      {studying && puzzle.kind === 'conflict' && !(rebase && stage === 'landed') && (
        <p class="muted">
          {(puzzle.places ? richWhole : rich)('in-terminal', {
            path: puzzle.path,
            finish: describeStop(puzzle).finish,
          })}
        </p>
      )}
    </>
  );
}
