import type { Debrief } from '@mergerace/shared/classroom/debrief';
import { describeStop } from '@mergerace/shared/puzzle/operation';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { DEBRIEF } from '../../i18n/host.ts';
import { ChunkAnswers, type OnRule } from './chunk-answers.tsx';

// Learners have the sides either way round, so a debrief names branches, and never LOCAL or REMOTE.

const { t } = DEBRIEF;
/** In ems of the projector's text. The last is 14 pixels on a screen of 1280x720. */
const PROJECTED_SIZES = [1, 0.92, 0.85, 0.79, 0.74, 0.69];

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
    for (let kept = typed.length; kept >= 0; kept--) {
      for (const [index, figure] of typed.entries()) figure.hidden = index >= kept;
      for (const size of PROJECTED_SIZES) {
        element.style.fontSize = `${size}em`;
        if (!overflows()) return;
      }
    }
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
        {!debrief.places && (
          <>
            <code>{debrief.path}</code> ·{' '}
          </>
        )}
        <code>{describeStop(debrief).command}</code>
      </p>
    </div>
  );
}
