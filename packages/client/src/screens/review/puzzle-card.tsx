import type { Attempt } from '@mergerace/shared/match/racer';
import type { ChunkReview, PuzzleReview } from '@mergerace/shared/match/review';
import { type Lines, sameLines } from '@mergerace/shared/merge/lines';
import { type Chunk, chunksOf, SIDES } from '@mergerace/shared/merge/merge';
import { PICKS } from '@mergerace/shared/merge/resolution';
import { describeStop } from '@mergerace/shared/puzzle/operation';
import type { ComponentChildren, JSX } from 'preact';
import { Checks } from '../parts/checks.tsx';
import { Code } from '../parts/code.tsx';
import { Prose } from '../parts/prose.tsx';
import { conceptName, nameResolution, PICK_NAMES, signed } from '../parts/words.ts';

function Sign({ attempt }: { attempt: Attempt | undefined }): JSX.Element {
  const [look, sign, label] = !attempt
    ? ['muted', '–', 'not reached']
    : attempt.report.passed
      ? ['right', '✓', 'right']
      : ['wrong', '✗', 'wrong'];
  return (
    <b class={look} role="img" aria-label={label}>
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
  const missed = puzzle.chunks.some(({ attempts }) => attempts[0]?.report.passed === false);
  return (
    <details class="card reviewed" open={missed}>
      <summary>
        <b>
          {number}. {puzzle.title}
        </b>
        <span class="muted">
          tier {puzzle.tier} · {puzzle.concepts.map(conceptName).join(', ') || 'merged cleanly'}
        </span>
        <span class="signs">
          {puzzle.chunks.map(({ attempts }) => (
            <Sign attempt={attempts[0]} />
          ))}
          {scored && <code>{signed(points)}</code>}
        </span>
      </summary>
      <p class="muted">
        <code>{puzzle.path}</code> · <code>{describeStop(puzzle).command}</code>
      </p>
      {SIDES.map((side) => (
        <p>
          <b class={side}>{side.toUpperCase()}</b> <code>{puzzle[side].branch}</code> {puzzle[side].message}
        </p>
      ))}
      {chunksOf(puzzle.regions).map((chunk, index) => (
        <ChunkCard
          chunk={chunk}
          review={puzzle.chunks[index] as ChunkReview}
          path={puzzle.path}
          number={index + 1}
        />
      ))}
    </details>
  );
}

function ChunkCard({
  chunk,
  review,
  path,
  number,
}: {
  chunk: Chunk;
  review: ChunkReview;
  path: string;
  number: number;
}): JSX.Element {
  const { accepted, answer, attempts, opponents, why } = review;
  const [first] = attempts;
  const figure = (look: string, caption: ComponentChildren, lines: Lines): JSX.Element => (
    <figure class={look}>
      <figcaption>{caption}</figcaption>
      <Code lines={lines} path={path} />
    </figure>
  );
  const right =
    accepted.length === PICKS.length
      ? 'Any pick'
      : accepted.map((pick) => PICK_NAMES[pick]).join(' or ') || 'Typed, for example';
  const tries = (list: Attempt[]) =>
    list.map((attempt, index) => (
      <>
        {index > 0 && ', then '}
        {nameResolution(chunk, attempt.lines)} <Sign attempt={attempt} />
      </>
    ));

  return (
    <section class="chunk">
      <h3>Conflict {number}</h3>
      <div class="figures">
        {(['local', 'base', 'remote'] as const).map((version) =>
          figure(version, version.toUpperCase(), chunk[version]),
        )}
      </div>
      <div class="figures">
        {first &&
          !sameLines(first.lines, answer) &&
          figure(first.report.passed ? 'right' : 'wrong', 'Your first try', first.lines)}
        {figure('right', `Right: ${right}`, answer)}
      </div>
      {first && !first.report.passed && <Checks report={first.report} failuresOnly />}
      <p>
        <Prose text={why} />
      </p>
      <ul class="who">
        <li>
          <span class="muted">You:</span> {first ? tries(attempts) : 'not reached'}
        </li>
        {opponents.map((attempt) => (
          <li>
            <span class="muted">AI · {attempt.level}:</span> {tries([attempt])}{' '}
            <span class="muted">by {conceptName(attempt.strategy ?? '')}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
