import { type Chunk, SIDES, type Side } from '@mergerace/shared/merge/merge';
import { describeStop } from '@mergerace/shared/puzzle/operation';
import type { PuzzleView } from '@mergerace/shared/puzzle/view';
import type { JSX } from 'preact';
import { Code } from './code.tsx';

export function Commits({ puzzle }: { puzzle: Pick<PuzzleView, 'path' | 'operation' | Side> }): JSX.Element {
  return (
    <div>
      <p class="muted">
        <code>{puzzle.path}</code> · <code>{describeStop(puzzle).command}</code>
      </p>
      {SIDES.map((side) => (
        <p>
          <b class={side}>{side.toUpperCase()}</b> <code>{puzzle[side].branch}</code> {puzzle[side].message}
        </p>
      ))}
    </div>
  );
}

export function ChunkSides({ chunk, path }: { chunk: Chunk; path: string }): JSX.Element {
  return (
    <div class="figures">
      {(['local', 'base', 'remote'] as const).map((version) => (
        <figure class={version}>
          <figcaption>{version.toUpperCase()}</figcaption>
          <Code lines={chunk[version]} path={path} />
        </figure>
      ))}
    </div>
  );
}
