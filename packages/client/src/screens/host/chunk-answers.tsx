import {
  type AnswerGroup,
  type ChunkDebrief,
  type Debrief,
  isTypedAnswer,
} from '@mergerace/shared/classroom/debrief';
import type { Resolved } from '@mergerace/shared/puzzle/key';
import { isChoice, isInText } from '@mergerace/shared/puzzle/puzzle';
import { isUnrecognised } from '@mergerace/shared/puzzle/verdict';
import { chunkIn, viewAt } from '@mergerace/shared/puzzle/view';
import type { ComponentChildren, JSX } from 'preact';
import { DEBRIEF } from '../../i18n/host.ts';
import { t as whole } from '../../i18n/whole.ts';
import { Checks } from '../parts/checks.tsx';
import { Code } from '../parts/code.tsx';
import { nameChoice, namePlace } from '../parts/file-choices.ts';
import { FileEdits, FileResolution } from '../parts/file-resolution.tsx';
import { FileSides } from '../parts/file-sides.tsx';
import { Prose } from '../parts/prose.tsx';
import { ChunkSides } from '../parts/sides.tsx';
import { basisName } from '../parts/words.ts';
import { AnswerBars, lookOf } from './answer-bars.tsx';
import { excerpt } from './excerpt.ts';

const { t } = DEBRIEF;
const MOST_TYPED_PROJECTED = 3;

export type OnRule = (chunk: number, group: number, accepted: boolean) => void;

interface Props {
  debrief: Debrief;
  index: number;
  onRule?: OnRule;
  isProjected?: boolean;
  children?: ComponentChildren;
}

/** One conflict of a debrief: its sides, how the class answered, the commonest mistake, and a right answer. */
export function ChunkAnswers({ debrief, index, onRule, isProjected, children }: Props): JSX.Element {
  const { groups, answer, edits, files, why } = debrief.chunks[index] as ChunkDebrief;
  const chunk = chunkIn(debrief, index);
  const place = debrief.places?.[index];
  const isAboutFile = place && !isInText(place.kind);
  const own = viewAt(debrief, index);
  const base = debrief.kind === 'broken' && !place ? chunk.base : undefined;
  const [mistake] = groups
    .filter(({ right, firstTries, report }) => !right && firstTries && !isUnrecognised(report))
    .sort((a, b) => b.firstTries - a.firstTries);
  const typed = groups.filter((group) => isTypedAnswer(group) && !(isProjected && group === mistake));
  const show = (resolved: Resolved & Pick<AnswerGroup, 'command'>): JSX.Element => {
    const isSkip = resolved.command === 'skip';
    return place && (isAboutFile || isSkip) ? (
      <>
        {!isSkip && isChoice(place.kind) && <p>{nameChoice(place, chunk, resolved).name}</p>}
        <FileResolution place={place} chunk={chunk} resolved={resolved} files={files} isSkip={isSkip} />
      </>
    ) : (
      <>
        <Code lines={isProjected ? excerpt(resolved.lines, base) : resolved.lines} path={own.path} />
        <FileEdits edits={resolved.edits} files={files} />
      </>
    );
  };
  // Of a whole file, the sides show only what they changed.
  const sides = base
    ? {
        local: excerpt(chunk.local, base),
        remote: excerpt(chunk.remote, base),
        base: isProjected ? undefined : base,
      }
    : chunk;

  return (
    <section class="chunk-answers">
      {children}
      {place && (
        <h3>
          {namePlace(debrief, index)}{' '}
          <span class="muted">
            {place.kind === 'broken-tree' && whole('broken')}
            {debrief.commits && whole('at-commit', { message: place.remote.message })}
          </span>
        </h3>
      )}
      {isAboutFile ? <FileSides place={place} files={files} /> : <ChunkSides puzzle={own} versions={sides} />}
      <div class="stack">
        <AnswerBars debrief={debrief} index={index} groups={groups} mistake={mistake} />
        <p>
          <Prose text={why} />
        </p>
        {!isProjected && <p class="muted">{basisName(debrief)}</p>}
      </div>
      <div class="figures verdicts">
        {mistake && (
          <figure class="wrong">
            <figcaption>{t('mistake-breaks')}</figcaption>
            {show(mistake)}
            {mistake.report && <Checks report={mistake.report} failuresOnly />}
          </figure>
        )}
        <figure class="right">
          <figcaption>{t('right-resolution')}</figcaption>
          {show({ lines: answer, edits })}
        </figure>
      </div>
      <div class="figures typed-answers">
        {typed.slice(0, isProjected ? MOST_TYPED_PROJECTED : undefined).map((group) => {
          const { id, accepted, firstTries, laterTries, report } = group;
          const verdict = accepted ? 'accepted' : lookOf(group);
          return (
            <figure key={id} class={lookOf(group)}>
              <figcaption class="row spread">
                {t('typed-answer', { verdict, firstTries, laterTries })}
                {onRule && verdict !== 'right' && (
                  <button type="button" class="small" onClick={() => onRule(index, id, !accepted)}>
                    {t(accepted ? 'take-back' : 'accept')}
                  </button>
                )}
              </figcaption>
              {show(group)}
              {verdict === 'wrong' && report && <Checks report={report} failuresOnly />}
            </figure>
          );
        })}
      </div>
    </section>
  );
}
