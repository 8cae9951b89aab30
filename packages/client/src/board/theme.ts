export const MONO = '"JetBrains Mono", ui-monospace, monospace';
export const SANS = '"Inter Variable", system-ui, sans-serif';

const colours = new Map<string, string>();

/** A colour of the style sheet, by the name of its variable. */
export function colour(name: string): string {
  const value =
    colours.get(name) ?? getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
  colours.set(name, value);
  return value;
}

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

export function prefersStillness(): boolean {
  return reducedMotion.matches;
}

/** How far an animation has come, from 0 to 1, slowing towards its end. */
export function ease(startedAt: number, durationMs: number, now: number): number {
  if (prefersStillness()) return 1;
  return 1 - (1 - Math.min(1, Math.max(0, (now - startedAt) / durationMs))) ** 3;
}
