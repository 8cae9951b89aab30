import type { JSX } from 'preact';
import { t } from '../../i18n/common.ts';
import { progress, remember } from '../../session/progress.ts';
import { theme } from '../../session/theme.ts';

const SPEAKER = 'M3 8v4h3l4 3.500v-11L6 8z';
const ICONS = {
  loud: `${SPEAKER}M13 7.500a3.500 3.500 0 0 1 0 5M15 5a7 7 0 0 1 0 10`,
  muted: `${SPEAKER}M13 8l4 4M17 8l-4 4`,
  theme: 'M10 3a7 7 0 1 0 0 14a7 7 0 1 0 0-14v14M10 7h6M10 10h7M10 13h6',
};

/** Sound and theme, in the corner of every screen. */
export function Switches(): JSX.Element {
  const { muted } = progress.value;
  const isLight = theme() === 'light';
  const button = (label: string, pressed: boolean, icon: string, flip: () => void): JSX.Element => (
    <button type="button" title={label} aria-label={label} aria-pressed={pressed} onClick={flip}>
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d={icon} />
      </svg>
    </button>
  );
  return (
    <span class="switches">
      {button(t('mute'), muted, muted ? ICONS.muted : ICONS.loud, () => remember({ muted: !muted }))}
      {button(t('light-theme'), isLight, ICONS.theme, () => remember({ theme: isLight ? 'dark' : 'light' }))}
    </span>
  );
}
