import { CanvasSource, Texture } from 'pixi.js';
import { BEYOND_ASCII } from './wrap.ts';

/** A small canvas at the screen's resolution, and the texture that shows it. */
export interface CanvasTexture {
  context: CanvasRenderingContext2D;
  texture: Texture;
}

export function createCanvasTexture(width: number, height: number): CanvasTexture {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.ceil(width * devicePixelRatio));
  canvas.height = Math.ceil(height * devicePixelRatio);
  // Kept in main memory: reading a small accelerated canvas back for upload costs more than drawing it.
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.scale(devicePixelRatio, devicePixelRatio);
  // A system that hints fonts would round each letter's width, and the columns would drift.
  context.textRendering = 'geometricPrecision';
  Object.assign(context, { textBaseline: 'middle', fillStyle: '#fff', strokeStyle: '#fff' });
  return {
    context,
    texture: new Texture({ source: new CanvasSource({ resource: canvas, resolution: devicePixelRatio }) }),
  };
}

const fontListeners = new Set<() => void>();
const loadedFaces = new Set<FontFace>();

/** Calls `listener` when a font has arrived for text that was drawn without it. */
export function onFontLoad(listener: () => void): void {
  fontListeners.add(listener);
}

/** A font's other scripts are loaded on first use. Older Safari has no event for that, so the load is awaited. */
export function drawText(context: CanvasRenderingContext2D, text: string, x: number, y: number): void {
  context.fillText(text, x, y);
  if (!BEYOND_ASCII.test(text)) return;
  document.fonts.load(context.font, text).then(
    (faces) => {
      if (faces.every((face) => loadedFaces.has(face))) return;
      for (const face of faces) loadedFaces.add(face);
      for (const listener of fontListeners) listener();
    },
    // The text stays in the fallback font.
    () => {},
  );
}
