import { type Attempt, isNeedlessRejection, judgedOf } from '@mergerace/shared/match/racer';
import type { ChunkReview, PuzzleReview } from '@mergerace/shared/match/review';
import { indentOf, type Lines, sameLines } from '@mergerace/shared/merge/lines';
import type { Chunk } from '@mergerace/shared/merge/merge';
import { isInText } from '@mergerace/shared/puzzle/puzzle';
import { isUnrecognised } from '@mergerace/shared/puzzle/verdict';
import { chunksIn, type PuzzleView, viewAt } from '@mergerace/shared/puzzle/view';
import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { printable } from '../../code/printable.ts';
import { t as common } from '../../i18n/common.ts';
import { rich, t } from '../../i18n/review.ts';
import { t as whole } from '../../i18n/whole.ts';
import { Checks } from '../parts/checks.tsx';
import { Code } from '../parts/code.tsx';
import { Difference } from '../parts/difference.tsx';
import { namePlace } from '../parts/file-choices.ts';
import { Prose } from '../parts/prose.tsx';
import { Commits } from '../parts/sides.tsx';
import { basisName, conceptName, levelName, sideRole, signed, versionName } from '../parts/words.ts';
import { nameAnswer, nameAttempt } from './attempt-names.ts';
import { exportCommand } from './export-command.ts';
import { FileFigures } from './file-figures.tsx';

const SIGNS = {
  'not-reached': ['muted', '–'],
  right: ['right', '✓'],
  needless: ['revealed', '!'],
  wrong: ['wrong', '✗'],
  unrecognised: ['revealed', '?'],
};
type Outcome = keyof typeof SIGNS;

/** `proposal` is what a machine had proposed before a first try. */
function outcomeOf(attempt: Attempt | undefined, proposal?: ChunkReview['proposal']): Outcome {
  if (!attempt) return 'not-reached';
  if (isUnrecognised(attempt.report)) return 'unrecognised';
  if (!attempt.report.passed) return 'wrong';
  return isNeedlessRejection(attempt, proposal?.right) ? 'needless' : 'right';
}

function Sign({ outcome }: { outcome: Outcome }): JSX.Element {
  const [look, sign] = SIGNS[outcome];
  return (
    <b class={look} role="img" aria-label={t(outcome)}>
      {sign}
    </b>
  );
}

/** One pull request in the review. Those with a mistake start open. */
export function PuzzleCard({
  puzzle,
  number,
  scored,
}: {
  puzzle: PuzzleReview;
  number: number;
  scored: boolean;
}): JSX.Element {
  const points = puzzle.chunks.reduce((sum, chunk) => sum + chunk.points, 0);
  const outcomes = puzzle.chunks.map(({ attempts, proposal }) =>
    outcomeOf(judgedOf(attempts)[0] ?? attempts[0], proposal),
  );
  const concepts = puzzle.concepts.map(conceptName).join(', ') || t('clean');
  return (
    <details
      class="card reviewed"
      open={outcomes.some((outcome) => outcome !== 'right' && outcome !== 'not-reached')}
    >
      <summary>
        <b>
          {number}. {puzzle.title}
        </b>
        <span class="muted">{t('topic', { tier: puzzle.tier, concepts })}</span>
        <span class="signs">
          {outcomes.map((outcome) => (
            <Sign outcome={outcome} />
          ))}
          {scored && <code>{signed(points)}</code>}
        </span>
      </summary>
      {puzzle.chunks.length > 0 && <p class="muted">{basisName(puzzle)}</p>}
      <Commits puzzle={puzzle} />
      {chunksIn(puzzle).map((chunk, index) => (
        <ChunkCard
          chunk={chunk}
          review={puzzle.chunks[index] as ChunkReview}
          puzzle={viewAt(puzzle, index)}
          number={index + 1}
        />
      ))}
      <Export puzzle={puzzle} />
    </details>
  );
}

function Export({ puzzle }: { puzzle: PuzzleReview }): JSX.Element {
  const [copied, setCopied] = useState(false);
  const command = useRef<HTMLElement>(null);
  const copy = (): void => {
    getSelection()?.selectAllChildren(command.current as HTMLElement);
    // Unlike navigator.clipboard, this works over plain http.
    setCopied(document.execCommand('copy'));
  };
  return (
    <p class="row export">
      <span class="muted">{t('export', { pack: Boolean(puzzle.pack) })}</span>
      <code ref={command}>{exportCommand(puzzle)}</code>
      <button type="button" class="small" onClick={copy}>
        {common(copied ? 'copied' : 'copy')}
      </button>
    </p>
  );
}

function ChunkCard({
  chunk,
  review,
  puzzle,
  number,
}: {
  chunk: Chunk;
  review: ChunkReview;
  puzzle: PuzzleView;
  number: number;
}): JSX.Element {
  const { path, kind, source } = puzzle;
  const place = puzzle.places?.[number - 1];
  const isText = !place || isInText(place.kind);
  const { answer, attempts, opponents, proposal, why } = review;
  const first = judgedOf(attempts)[0] ?? attempts[0];
  const isImported = source === 'imported';
  const misses = attempts.filter(
    ({ report, lines }, index) =>
      !report.passed && attempts.findIndex((other) => sameLines(other.lines, lines)) === index,
  );
  // The figures are narrow, so the indentation that all their lines share is left out.
  const shown = [
    chunk.local,
    chunk.base,
    chunk.remote,
    answer,
    first?.lines ?? [],
    proposal?.lines ?? [],
  ].flatMap(printable);
  const margin = Math.min(...shown.filter((line) => line.trim()).map((line) => indentOf(line).length));
  const figure = (look: string, caption: ComponentChildren, lines: Lines): JSX.Element => (
    <figure class={look}>
      <figcaption>{caption}</figcaption>
      <Code lines={printable(lines).map((line) => line.slice(margin))} path={path} />
    </figure>
  );
  const tries = (list: Attempt[]) =>
    list.map((attempt, index) => {
      const name = nameAttempt(attempt, chunk, puzzle, place);
      const proposed = index ? null : proposal;
      return rich('try', {
        first: !index,
        attempt: proposed && attempt.by !== 'approved' ? t('rejected', { attempt: name }) : name,
        sign: <Sign outcome={outcomeOf(attempt, proposed)} />,
        source: !attempt.strategy ? 'none' : list === attempts ? 'advice' : 'own',
        strategy: conceptName(attempt.strategy ?? ''),
      });
    });
  const caption = (version: 'local' | 'base' | 'remote') => (
    <>
      {versionName(version)} {version !== 'base' && <code class="muted">{sideRole(puzzle, version)}</code>}
    </>
  );

  return (
    <section class="chunk">
      <h3>
        {place ? namePlace(puzzle, number - 1) : t(kind === 'broken' ? 'whole-file' : 'conflict', { number })}
      </h3>
      {puzzle.commits && <p class="muted">{whole('at-commit', { message: puzzle.remote.message })}</p>}
      {place?.kind === 'broken-tree' && <p class="muted">{whole('broken')}</p>}
      {!isText ? (
        <FileFigures place={place} chunk={chunk} review={review} first={first} imported={isImported} />
      ) : (
        <>
          <div class="figures">
            {(['local', 'base', 'remote'] as const).map((version) =>
              figure(version, caption(version), chunk[version]),
            )}
          </div>
          <div class="figures">
            {proposal &&
              !proposal.right &&
              figure('machine', t('proposal', { right: String(proposal.right) }), proposal.lines)}
            {first &&
              first.by !== 'approved' &&
              !sameLines(first.lines, answer) &&
              figure(SIGNS[outcomeOf(first)][0] ?? '', t('first-try'), first.lines)}
            {figure(
              'right',
              t('answer', { imported: isImported, answer: nameAnswer(review, puzzle) }),
              proposal?.right ? proposal.lines : answer,
            )}
          </div>
        </>
      )}
      {first && (isImported || !first.report.passed) && (
        <Checks report={first.report} failuresOnly={!isImported} />
      )}
      {isImported &&
        isText &&
        misses.map(({ lines }) => <Difference yours={lines} committed={answer} path={path} />)}
      {isNeedlessRejection(first, proposal?.right) && (
        <p>
          <b class="revealed">{t('needless-note')}</b>
        </p>
      )}
      <p>
        <Prose text={why || whole('own-conflict')} />
      </p>
      <ul class="who">
        <li>{rich('tries', { who: t('you'), tries: first ? tries(attempts) : t('not-reached') })}</li>
        {opponents.map((attempt) => (
          <li>{rich('tries', { who: levelName(attempt.level), tries: tries([attempt]) })}</li>
        ))}
      </ul>
    </section>
  );
}
