import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Block, foldLabel, type PanelName } from '../../board/blocks.ts';

export interface Folds {
  opened: ReadonlySet<number>;
  open(fold: number): void;
  /** Opens every fold, or closes them all if they are open. */
  toggleAll(): void;
}

const NONE: ReadonlySet<number> = new Set();

/** Which folds are open. They close when `file` changes. */
export function useFolds(file: unknown, blocks: readonly Block[]): Folds {
  const [state, setState] = useState({ file, opened: NONE });
  const opened = state.file === file ? state.opened : NONE;
  return {
    opened,
    open: (fold) => setState({ file, opened: new Set([...opened, fold]) }),
    toggleAll() {
      const all = new Set(blocks.flatMap(({ fold }) => fold ?? []));
      setState({ file, opened: opened.size < all.size ? all : NONE });
    },
  };
}

export function FoldButton({
  block,
  panel,
  folds,
}: {
  block: Block;
  panel: PanelName;
  folds: Folds;
}): JSX.Element {
  return (
    <button
      type="button"
      class="fold"
      data-fold={block.fold}
      onClick={({ currentTarget }) => {
        // The button is about to go, and the focus must stay in the file.
        currentTarget.closest<HTMLElement>('[tabindex]')?.focus({ preventScroll: true });
        folds.open(block.fold as number);
      }}
    >
      {foldLabel(block, panel)}
    </button>
  );
}
