import type { ChunkReview } from '@mergerace/shared/match/review';
import type { Chunk } from '@mergerace/shared/merge/merge';
import type { Place } from '@mergerace/shared/puzzle/whole/view';
import type { JSX } from 'preact';
import { t } from '../../i18n/review.ts';
import { Code } from '../parts/code.tsx';
import { FileActs } from '../parts/file-acts.tsx';
import { nameChoice } from '../parts/file-choices.ts';

interface Props {
  place: Place;
  chunk: Chunk;
  review: ChunkReview;
  imported: boolean;
}

/** A conflict that is no chunk of text: what each side did, and the right choice with its commands. */
export function FileFigures({ place, chunk, review: { answer, edits }, imported }: Props): JSX.Element {
  const { name, commands } = nameChoice(place, chunk, { lines: answer, edits });

  return (
    <>
      <FileActs place={place} />
      <div class="figures">
        <figure class="right">
          <figcaption>{t('answer', { imported, answer: name })}</figcaption>
          <Code lines={commands} path="" />
        </figure>
        {edits?.map(({ path, lines }) => (
          <figure class="right">
            <figcaption>
              <code>{path}</code>
            </figcaption>
            <Code lines={lines} path={path} />
          </figure>
        ))}
      </div>
    </>
  );
}
