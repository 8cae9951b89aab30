import type { AnswerGroup, ChunkDebrief, Debrief } from '@mergerace/shared/classroom/debrief';
import type { Lines } from '@mergerace/shared/merge/lines';
import { describeStop } from '@mergerace/shared/puzzle/operation';
import { isChoice, isInText } from '@mergerace/shared/puzzle/puzzle';
import { isUnrecognised } from '@mergerace/shared/puzzle/verdict';
import { chunkIn, viewAt } from '@mergerace/shared/puzzle/view';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { DEBRIEF } from '../../i18n/host.ts';
import { Checks } from '../parts/checks.tsx';
import { Code } from '../parts/code.tsx';
import { FileActs } from '../parts/file-acts.tsx';
import { isNamedChoice, nameChoice, namePlace } from '../parts/file-choices.ts';
import { Prose } from '../parts/prose.tsx';
import { ChunkSides } from '../parts/sides.tsx';
import { basisName } from '../parts/words.ts';
import { excerpt } from './excerpt.ts';

// Learners have the sides either way round, so a debrief names branches, and never LOCAL or REMOTE.

const { t, rich } = DEBRIEF;
const MOST_TYPED_PROJECTED = 3;
/** In ems of the projector's text. The last is 14 pixels on a screen of 1280x720. */
const PROJECTED_SIZES = [1, 0.92, 0.85, 0.79, 0.74, 0.69];

type OnRule = (chunk: number, group: number, accepted: boolean) => void;

interface ConsoleProps {
  debrief: Debrief;
  /** The chunk that is on the projector. */
  projected: number | null;
  onRule?: OnRule;
}

/** How the class answered every chunk of one puzzle. */
export function ConsoleDebrief({ debrief, projected, onRule }: ConsoleProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // The heading and the sections are the box's children, so the first chunk is shown from the heading on.
    box.current?.children[projected ? projected + 1 : 0]?.scrollIntoView({ block: 'nearest' });
  }, [projected, debrief.pr]);
  return (
    <div ref={box} class="stack debrief">
      <Heading debrief={debrief}>{t('no-names')}</Heading>
      {debrief.chunks.map((_, index, { length: count }) => (
        <ChunkAnswers debrief={debrief} index={index} onRule={onRule}>
          {count > 1 && (
            <h3>
              {t('conflict', { number: index + 1, count })}{' '}
              {index === projected && <span class="tag good">{t('on-projector')}</span>}
            </h3>
          )}
        </ChunkAnswers>
      ))}
    </div>
  );
}

/** One chunk, as large as fits the screen. If the smallest size does not fit, the rarer typed answers are left out. */
export function ProjectedDebrief({ debrief, chunk }: { debrief: Debrief; chunk: number }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current as HTMLDivElement;
    const overflows = (): boolean => element.scrollHeight > element.clientHeight;
    const typed = [...element.querySelectorAll<HTMLElement>('.typed-answers figure')];
    for (const figure of typed) figure.hidden = false;
    for (const size of PROJECTED_SIZES) {
      element.style.fontSize = `${size}em`;
      if (!overflows()) return;
    }
    for (const figure of typed.reverse()) figure.hidden = overflows();
  });
  const count = debrief.chunks.length;
  const index = Math.min(chunk, count - 1);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: on a small screen it scrolls, so a keyboard must reach it
    <div ref={box} class="stack debrief" tabIndex={0}>
      <Heading debrief={debrief}>
        {count > 1 ? t('conflict', { number: index + 1, count }) : t('no-names')}
      </Heading>
      {count > 0 && <ChunkAnswers debrief={debrief} index={index} isProjected />}
    </div>
  );
}

function Heading({ debrief, children }: { debrief: Debrief; children: string }): JSX.Element {
  return (
    <div class="row spread">
      <h2>
        {debrief.pr + 1} · {debrief.title} <span class="muted">· {children}</span>
      </h2>
      <p class="muted">
        <code>{debrief.path}</code> · <code>{describeStop(debrief).command}</code>
      </p>
    </div>
  );
}

interface ChunkProps {
  debrief: Debrief;
  index: number;
  onRule?: OnRule;
  isProjected?: boolean;
  children?: ComponentChildren;
}

function ChunkAnswers({ debrief, index, onRule, isProjected, children }: ChunkProps): JSX.Element {
  const { groups, answer, why } = debrief.chunks[index] as ChunkDebrief;
  const chunk = chunkIn(debrief, index);
  const place = debrief.places?.[index];
  const own = viewAt(debrief, index);
  const base = debrief.kind === 'broken' && !place ? chunk.base : undefined;
  const [mistake] = groups
    .filter(({ right, firstTries, report }) => !right && firstTries && !isUnrecognised(report))
    .sort((a, b) => b.firstTries - a.firstTries);
  const typed = groups.filter((group) => !group.pick && !(isProjected && group === mistake));
  const code = (lines: Lines): JSX.Element =>
    place && isChoice(place.kind) && isNamedChoice(place, chunk, lines) ? (
      <p>{nameChoice(place, chunk, { lines }).name}</p>
    ) : (
      <Code lines={isProjected ? excerpt(lines, base) : lines} path={own.path} />
    );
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
      {place && <h3>{namePlace(debrief, index)}</h3>}
      {place && !isInText(place.kind) ? (
        <FileActs place={place} />
      ) : (
        <ChunkSides puzzle={own} versions={sides} />
      )}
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
            {code(mistake.lines)}
            {mistake.report && <Checks report={mistake.report} failuresOnly />}
          </figure>
        )}
        <figure class="right">
          <figcaption>{t('right-resolution')}</figcaption>
          {code(answer)}
        </figure>
      </div>
      <div class="figures typed-answers">
        {typed.slice(0, isProjected ? MOST_TYPED_PROJECTED : undefined).map((group) => {
          const { id, accepted, firstTries, laterTries, lines, report } = group;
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
              {code(lines)}
              {verdict === 'wrong' && report && <Checks report={report} failuresOnly />}
            </figure>
          );
        })}
      </div>
    </section>
  );
}

function lookOf({ right, report }: AnswerGroup): 'right' | 'wrong' | 'unrecognised' {
  return right ? 'right' : isUnrecognised(report) ? 'unrecognised' : 'wrong';
}

interface BarsProps {
  debrief: Debrief;
  index: number;
  groups: AnswerGroup[];
  mistake?: AnswerGroup;
}

/** A bar of first tries for each pick, and for the typed answers that were right, wrong and not recognised. */
function AnswerBars({ debrief, index, groups, mistake }: BarsProps): JSX.Element {
  const bar = (name: ComponentChildren, members: AnswerGroup[]) => ({
    name,
    tries: members.reduce((sum, { firstTries }) => sum + firstTries, 0),
    isUndecided: isUnrecognised(members[0]?.report),
    look: members[0]?.right ? 'good' : members.some((group) => group === mistake) ? 'bad' : '',
  });
  const picks = groups.flatMap((group) => {
    if (!group.pick) return [];
    const place = debrief.places?.[index];
    if (place && isChoice(place.kind))
      return bar(nameChoice(place, chunkIn(debrief, index), group).name, [group]);
    const { branch } = debrief[group.pick.includes('local') ? 'local' : 'remote'];
    return bar(rich(group.pick.startsWith('both') ? 'both' : 'only', { branch }), [group]);
  });
  const typed = ['right', 'wrong', 'unrecognised']
    .map((look) =>
      bar(
        t('typed'),
        groups.filter((group) => !group.pick && lookOf(group) === look),
      ),
    )
    .filter(({ tries }) => tries);
  const bars = [...picks, ...typed];
  const most = Math.max(1, ...bars.map(({ tries }) => tries));
  return (
    <dl class="bars">
      {bars.map(({ name, tries, look, isUndecided }) => (
        <>
          <dt>{name}</dt>
          <dd>
            <span class={`bar ${look}`} style={{ width: `${(35 * tries) / most}%` }} />
            <b>{tries}</b>{' '}
            <span class="muted">
              {look === 'good'
                ? t('right')
                : look
                  ? t('commonest-mistake')
                  : isUndecided
                    ? t('undecided')
                    : '✗'}
            </span>
          </dd>
        </>
      ))}
    </dl>
  );
}
