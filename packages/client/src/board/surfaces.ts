import { Surface } from './surface.ts';
import { MONO, SANS } from './theme.ts';

export { Panels } from './panels.ts';
export { Track } from './track.ts';

/** Two canvases, so that a rival's move never redraws the code. */
export interface Surfaces {
  panels: Surface;
  track: Surface;
}

export async function createSurfaces(): Promise<Surfaces> {
  // Text that is drawn before its font has loaded would stay in the fallback font.
  await Promise.allSettled([MONO, SANS].map((family) => document.fonts.load(`14px ${family}`)));
  return { panels: await Surface.create(), track: await Surface.create() };
}
