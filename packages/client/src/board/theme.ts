export const MONO = '"JetBrains Mono", "Noto Sans SC Variable", ui-monospace, monospace';
export const SANS = '"Inter Variable", "Noto Sans SC Variable", system-ui, sans-serif';

const colours = new Map<string, string>();

/** A colour of the style sheet, by the name of its variable. */
export function colour(name: string): string {
  if (!colours.has(name)) {
    const value = getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
    // The build shortens #ffffff to #fff, and an opacity can be appended only to the long form.
    colours.set(name, value.replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3'));
  }
  return colours.get(name) as string;
}

/** Calls `listener` whenever the style sheet's colours may have changed. */
export function onThemeChange(listener: () => void): void {
  const notify = (): void => {
    colours.clear();
    listener();
  };
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', notify);
  new MutationObserver(notify).observe(document.documentElement, { attributes: true });
}

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

export function prefersReducedMotion(): boolean {
  return reducedMotion.matches;
}

/** How far an animation has come, from 0 to 1, slowing towards its end. */
export function ease(startedAt: number, durationMs: number, now: number): number {
  if (prefersReducedMotion()) return 1;
  return 1 - (1 - Math.min(1, Math.max(0, (now - startedAt) / durationMs))) ** 3;
}

/** The code font, and the sizes in pixels that follow from it. */
export interface Metrics {
  font: string;
  charWidth: number;
  rowHeight: number;
  gutter: number;
}
