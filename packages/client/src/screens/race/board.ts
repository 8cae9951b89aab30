import { signal } from '@preact/signals';
import type * as drawing from '../../board/surfaces.ts';

type Board = typeof drawing & { surfaces: drawing.Surfaces };

/** Pixi is most of the script, so it comes after the first screen. `failed` leaves the panels as plain text. */
export const board = signal<Board | 'loading' | 'failed' | null>(null);

export function loadBoard(): void {
  if (board.peek() && board.peek() !== 'failed') return;
  board.value = 'loading';
  import('../../board/surfaces.ts')
    .then(async (module) => {
      board.value = { ...module, surfaces: await module.createSurfaces() };
    })
    .catch((error) => {
      console.error(error);
      board.value = 'failed';
    });
}

export function loadedBoard(): Board | null {
  return typeof board.value === 'object' ? board.value : null;
}
