import { RULES } from '@mergerace/shared/match/rules';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t as common } from '../../i18n/common.ts';
import { t } from '../../i18n/race.ts';
import { t as whole } from '../../i18n/whole.ts';
import { Steps } from '../parts/steps.tsx';

const keyList = (): [keys: string[], meaning: string][] => [
  [['A', 'Ctrl+A'], t('auto-merge')],
  [['L', 'Ctrl+L'], t('key-local')],
  [['R', 'Ctrl+R'], t('key-remote')],
  [['B', 'Ctrl+B'], t('key-both')],
  [['E'], t('key-edit')],
  [['H'], t('key-ask')],
  [['T'], t('key-hint')],
  [['Y', 'N'], t('key-proposal')],
  [['O'], t('key-base')],
  [['M'], t('key-markers')],
  [['U'], t('key-unfold')],
  [['↑', '↓'], t('key-scroll')],
  [['←', '→'], whole('key-files')],
  [['C', 'G'], whole('key-choices')],
  [['S'], whole('key-skip')],
];

export function Help({
  onClose,
  children,
}: {
  onClose: () => void;
  children: ComponentChildren;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    // The focus goes to the button at the end, and on a small screen would scroll the start away.
    dialog.current?.scrollTo(0, 0);
  }, []);
  return (
    <dialog ref={dialog} class="card help" aria-labelledby="help-title" onClose={onClose}>
      <h2 id="help-title">{common('how-to-play')}</h2>
      <Steps />
      <p class="muted">{t('help-note', { keyed: RULES.keyed, wrong: -RULES.wrong })}</p>
      <dl class="keys">
        {keyList().map(([keys, meaning]) => (
          <>
            <dt>
              {keys.map((key) => (
                <kbd>{key}</kbd>
              ))}
            </dt>
            <dd>{meaning}</dd>
          </>
        ))}
      </dl>
      <div class="row">
        <button type="button" class="primary" onClick={() => dialog.current?.close()}>
          {t('back-to-game')}
        </button>
        {children}
      </div>
    </dialog>
  );
}
