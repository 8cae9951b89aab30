import { CanvasSource, Texture } from 'pixi.js';

export type Pen = CanvasRenderingContext2D;

/** A small canvas at the screen's resolution, and the texture that shows it. */
export interface Slate {
  pen: Pen;
  texture: Texture;
}

export function createSlate(width: number, height: number): Slate {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.ceil(width * devicePixelRatio));
  canvas.height = Math.ceil(height * devicePixelRatio);
  // Kept in main memory: reading a small accelerated canvas back for upload costs more than drawing it.
  const pen = canvas.getContext('2d', { willReadFrequently: true }) as Pen;
  pen.scale(devicePixelRatio, devicePixelRatio);
  Object.assign(pen, { textBaseline: 'middle', fillStyle: '#fff', strokeStyle: '#fff' });
  // Ligatures would hide the difference between == and ===.
  pen.letterSpacing = '0.01px';
  return {
    pen,
    texture: new Texture({ source: new CanvasSource({ resource: canvas, resolution: devicePixelRatio }) }),
  };
}
