import type { ComponentChildren, JSX } from 'preact';
import { rich, t } from '../../i18n/common.ts';

const coloured = (side: string) => (text: ComponentChildren) => <span class={side}>{text}</span>;

/** The game in three lines. */
export function Steps(): JSX.Element {
  return (
    <ol class="steps">
      <li>{rich('step-merge')}</li>
      <li>{rich('step-pick', { local: coloured('local'), remote: coloured('remote') })}</li>
      <li>{rich('step-score')}</li>
    </ol>
  );
}

export function HowToPlay(): JSX.Element {
  return (
    <section class="card how">
      <h2>{t('how-to-play')}</h2>
      <Steps />
    </section>
  );
}
