import type { Attempt } from '@mergerace/shared/match/racer';
import type { ChunkReview } from '@mergerace/shared/match/review';
import type { Chunk } from '@mergerace/shared/merge/merge';
import type { Place } from '@mergerace/shared/puzzle/whole/view';
import type { JSX } from 'preact';
import { t } from '../../i18n/review.ts';
import { nameChoice } from '../parts/file-choices.ts';
import { FileResolution } from '../parts/file-resolution.tsx';
import { FileSides } from '../parts/file-sides.tsx';

interface Props {
  place: Place;
  chunk: Chunk;
  review: ChunkReview;
  first: Attempt | undefined;
  imported: boolean;
}

/** A conflict that is no chunk of text: what each side did, a wrong first try, and the right choice. */
export function FileFigures({ place, chunk, review, first, imported }: Props): JSX.Element {
  const { answer: lines, edits, files } = review;
  const right = { lines, edits };
  return (
    <>
      <FileSides place={place} files={files} />
      <div class="figures">
        {first && !first.report.passed && (
          <figure class="wrong">
            <figcaption>{t('first-try')}</figcaption>
            <FileResolution
              place={place}
              chunk={chunk}
              resolved={first}
              files={files}
              isSkip={first.by === 'skip'}
            />
          </figure>
        )}
        <figure class="right">
          <figcaption>{t('answer', { imported, answer: nameChoice(place, chunk, right).name })}</figcaption>
          <FileResolution place={place} chunk={chunk} resolved={right} files={files} />
        </figure>
      </div>
    </>
  );
}
