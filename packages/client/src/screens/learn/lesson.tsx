import type { Block, Question } from '@mergerace/shared/lesson/lesson';
import { toLines } from '@mergerace/shared/merge/lines';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../i18n/learn.ts';
import { getLesson } from '../../session/api.ts';
import { unfinishedRaces } from '../../session/unfinished.ts';
import { DuelOffer } from '../duel/offer.tsx';
import { MarkedText } from '../parts/code.tsx';
import { DeadEnd, Loading, Page } from '../parts/page.tsx';
import { Prose } from '../parts/prose.tsx';
import { RoomButton } from '../parts/room-button.tsx';
import { useFetched } from '../parts/use-fetched.ts';
import { CommitGraph } from './commit-graph.tsx';

export function Lesson({ id }: { id: string }): JSX.Element {
  const { value, error } = useFetched(() =>
    Promise.all([getLesson(id), unfinishedRaces((seat) => seat.lesson === id)]),
  );
  if (error) return <DeadEnd message={error} />;
  if (!value) return <Loading what={t('loading-lesson')} />;
  const [lesson, [begun]] = value;
  return (
    <Page title={lesson.title} crumb={<a href="/learn">{t('crumb')}</a>} class="narrow lesson">
      <h1>{lesson.title}</h1>
      {lesson.body.map((block) => (
        <LessonBlock block={block} />
      ))}
      <p class="row">
        {begun ? (
          <a class="button primary" href={`/r/${begun.code}`}>
            {t('go-on')}
          </a>
        ) : (
          <RoomButton primary request={{ lesson: id }}>
            {t('try-it', { count: lesson.puzzleCount })}
          </RoomButton>
        )}
      </p>
      {lesson.duel && <DuelOffer />}
    </Page>
  );
}

function LessonBlock({ block }: { block: Block }): JSX.Element {
  if (typeof block === 'string') {
    return (
      <p>
        <Prose text={block} />
      </p>
    );
  }
  if ('code' in block) return <MarkedText lines={toLines(block.code)} />;
  return 'graph' in block ? <CommitGraph graph={block.graph} /> : <Quiz {...block} />;
}

function Quiz({ question, options }: Question): JSX.Element {
  const [chosen, choose] = useState<Question['options'][number] | undefined>(undefined);
  return (
    <section class="card quiz">
      <h2>
        <Prose text={question} />
      </h2>
      <div class="row">
        {options.map((option) => (
          <button type="button" aria-pressed={option === chosen} onClick={() => choose(option)}>
            <span>
              <Prose text={option.text} />
            </span>
          </button>
        ))}
      </div>
      <p role="status">
        {chosen && (
          <>
            <b class={chosen.right ? 'right' : 'wrong'}>{t(chosen.right ? 'yes' : 'no')}</b>{' '}
            <Prose text={chosen.reply} />
          </>
        )}
      </p>
    </section>
  );
}
