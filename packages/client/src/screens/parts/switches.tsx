import type { JSX } from 'preact';
import { t } from '../../i18n/common.ts';
import { chooseLocale, offeredLocales } from '../../session/locale.ts';
import { progress, remember } from '../../session/progress.ts';
import { theme } from '../../session/theme.ts';

const SPEAKER = 'M3 8v4h3l4 3.500v-11L6 8z';
const ICONS = {
  loud: `${SPEAKER}M13 7.500a3.500 3.500 0 0 1 0 5M15 5a7 7 0 0 1 0 10`,
  muted: `${SPEAKER}M13 8l4 4M17 8l-4 4`,
  theme: 'M10 3a7 7 0 1 0 0 14a7 7 0 1 0 0-14v14M10 7h6M10 10h7M10 13h6',
  globe: 'M10 3a7 7 0 1 0 0 14a7 7 0 1 0 0-14c-4 4-4 10 0 14c4-4 4-10 0-14M3 10h14',
};

/** The list is the browser's own, and lies unseen over the icon. */
export function LocaleSwitch(): JSX.Element | null {
  if (offeredLocales.value.length < 2) return null;
  return (
    <span class="locale-switch" title={t('translate')}>
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d={ICONS.globe} />
      </svg>
      <select
        aria-label={t('translate')}
        value={document.documentElement.lang}
        onChange={({ currentTarget }) => chooseLocale(currentTarget.value)}
      >
        {offeredLocales.value.map(({ tag, name }) => (
          <option value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
    </span>
  );
}

/** Locale, sound and theme, in the corner of every screen. */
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
      <LocaleSwitch />
      {button(t('mute'), muted, muted ? ICONS.muted : ICONS.loud, () => remember({ muted: !muted }))}
      {button(t('light-theme'), isLight, ICONS.theme, () => remember({ theme: isLight ? 'dark' : 'light' }))}
    </span>
  );
}
