import { effect, signal } from '@preact/signals';
import { progress } from './progress.ts';

const system = matchMedia('(prefers-color-scheme: light)');
const systemIsLight = signal(system.matches);
system.addEventListener('change', () => {
  systemIsLight.value = system.matches;
});

/** The player's choice, or else their system's. */
export function theme(): 'light' | 'dark' {
  return progress.value.theme ?? (systemIsLight.value ? 'light' : 'dark');
}

effect(() => {
  // The board redraws on any write to this attribute.
  if (document.documentElement.dataset.theme !== theme()) document.documentElement.dataset.theme = theme();
});
