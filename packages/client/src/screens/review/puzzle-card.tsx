import type { Attempt } from '@mergerace/shared/match/racer';
import type { ChunkReview, PuzzleReview } from '@mergerace/shared/match/review';
import { indentOf, type Lines, sameLines } from '@mergerace/shared/merge/lines';
import type { Chunk } from '@mergerace/shared/merge/merge';
import { PICKS } from '@mergerace/shared/merge/resolution';
import { chunksIn } from '@mergerace/shared/puzzle/view';
import type { ComponentChildren, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { printable } from '../../code/printable.ts';
import { Checks } from '../parts/checks.tsx';
import { Code } from '../parts/code.tsx';
import { Difference } from '../parts/difference.tsx';
import { Prose } from '../parts/prose.tsx';
import { Commits } from '../parts/sides.tsx';
import { conceptName, levelName, nameResolution, PICK_NAMES, signed } from '../parts/words.ts';
import { exportCommand } from './export-command.ts';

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
      <Commits puzzle={puzzle} />
      {chunksIn(puzzle).map((chunk, index) => (
        <ChunkCard
          chunk={chunk}
          review={puzzle.chunks[index] as ChunkReview}
          puzzle={puzzle}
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
      <span class="muted">Try it in real git{puzzle.pack && ", beside the pack's folder"}:</span>
      <code ref={command}>{exportCommand(puzzle)}</code>
      <button type="button" class="small" onClick={copy}>
        {copied ? '✓ Copied' : 'Copy'}
      </button>
    </p>
  );
}

function ChunkCard({
  chunk,
  review,
  puzzle: { path, kind, source },
  number,
}: {
  chunk: Chunk;
  review: ChunkReview;
  puzzle: PuzzleReview;
  number: number;
}): JSX.Element {
  const { accepted, answer, attempts, opponents, why } = review;
  const [first] = attempts;
  const isImported = source === 'imported';
  const misses = attempts.filter(
    ({ report, lines }, index) =>
      !report.passed && attempts.findIndex((other) => sameLines(other.lines, lines)) === index,
  );
  // The figures are narrow, so the indentation that all their lines share is left out.
  const shown = [chunk.local, chunk.base, chunk.remote, answer, first?.lines ?? []].flatMap(printable);
  const margin = Math.min(...shown.filter((line) => line.trim()).map((line) => indentOf(line).length));
  const figure = (look: string, caption: ComponentChildren, lines: Lines): JSX.Element => (
    <figure class={look}>
      <figcaption>{caption}</figcaption>
      <Code lines={printable(lines).map((line) => line.slice(margin))} path={path} />
    </figure>
  );
  const right =
    accepted.length === PICKS.length
      ? 'Any pick'
      : accepted.map((pick) => PICK_NAMES[pick]).join(' or ') ||
        (isImported ? 'Typed' : 'Typed, for example');
  const tries = (list: Attempt[]) =>
    list.map((attempt, index) => (
      <>
        {index > 0 && ', then '}
        {nameResolution(chunk, attempt.lines)} <Sign attempt={attempt} />
        {attempt.strategy && (
          <span class="muted">
            {' '}
            {list === attempts && 'from the AI, '}by {conceptName(attempt.strategy)}
          </span>
        )}
      </>
    ));

  return (
    <section class="chunk">
      <h3>{kind === 'broken' ? 'The whole file' : `Conflict ${number}`}</h3>
      <div class="figures">
        {(['local', 'base', 'remote'] as const).map((version) =>
          figure(version, version.toUpperCase(), chunk[version]),
        )}
      </div>
      <div class="figures">
        {first &&
          !sameLines(first.lines, answer) &&
          figure(first.report.passed ? 'right' : 'wrong', 'Your first try', first.lines)}
        {figure('right', `${isImported ? 'What was committed' : 'Right'}: ${right}`, answer)}
      </div>
      {first && (isImported || !first.report.passed) && (
        <Checks report={first.report} failuresOnly={!isImported} />
      )}
      {isImported && misses.map(({ lines }) => <Difference yours={lines} committed={answer} path={path} />)}
      <p>
        <Prose text={why} />
      </p>
      <ul class="who">
        <li>
          <span class="muted">You:</span> {first ? tries(attempts) : 'not reached'}
        </li>
        {opponents.map((attempt) => (
          <li>
            <span class="muted">{levelName(attempt.level)}:</span> {tries([attempt])}
          </li>
        ))}
      </ul>
    </section>
  );
}
