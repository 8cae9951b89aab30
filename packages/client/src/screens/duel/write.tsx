import { tidied } from '@mergerace/shared/duel/duel';
import { footprintOf } from '@mergerace/shared/duel/footprint';
import { extraCostOf } from '@mergerace/shared/duel/scoring';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { rich, t } from '../../i18n/duel.ts';
import { ConfirmButton } from '../parts/confirm-button.tsx';
import { KeyCap } from '../parts/key-cap.tsx';
import { Prose } from '../parts/prose.tsx';
import { useSound } from '../race/sound.ts';
import { CheckList, FaultLine, failuresAmong } from './check-list.tsx';
import { Deadline } from './deadline.tsx';
import { FileEditor, isTooLong } from './file-editor.tsx';
import { type Play, useDraft } from './play.ts';
import { useInView } from './use-in-view.ts';

/** The ticket beside the file, until the player's change is pushed. */
export function Write(play: Play): JSX.Element {
  const { view, sent, act } = play;
  const { base, path, ticket, run, rules, allowance } = view;
  const [text, setText] = useDraft(play, run?.text ?? base);
  const [restarts, setRestarts] = useState(0);
  const change = tidied(text);
  const footprint = useMemo(() => footprintOf(base, change), [base, change]);
  const cost = extraCostOf(rules, footprint, allowance);
  const isCurrent = run?.text === change;
  const passes = isCurrent && run.verdict.passed;
  const send = (action: 'run' | 'push'): void => void (isTooLong(text) || act({ action, text }));
  const broken = failuresAmong(view.checks, run?.verdict);
  const results = useInView<HTMLDivElement>(run && view.step);
  useSound(isCurrent && (passes ? 'right' : 'wrong'), view.step);

  const button = (action: 'run' | 'push', isNext: boolean): JSX.Element => (
    <button
      type="button"
      class={isNext ? 'primary' : ''}
      aria-disabled={Boolean(sent) || isTooLong(text)}
      onClick={() => send(action)}
    >
      {t(action)} {isNext && <KeyCap name="Ctrl+Enter" />}
    </button>
  );
  return (
    <>
      <div class="desk">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
        <section class="card ticket" aria-label={t('your-ticket')} tabIndex={0}>
          <p class="muted">{rich('ticket-on', { branch: ticket.branch })}</p>
          <h2>{ticket.title}</h2>
          <p class="brief">
            <Prose text={ticket.text} />
          </p>
          {view.round > 0 && <p class="muted">{t('base-from', { fallback: view.fallback ?? 'none' })}</p>}
          <div
            ref={results}
            class={`results ${isCurrent && !sent ? '' : 'stale'}`}
            aria-live="polite"
            aria-busy={Boolean(sent)}
          >
            <h3>{t('ticket-checks')}</h3>
            <FaultLine fault={run?.verdict.fault} />
            <CheckList checks={ticket.checks} verdict={run?.verdict} />
            {broken.length > 0 && <h3>{t('base-broken')}</h3>}
            <CheckList checks={broken} verdict={run?.verdict} />
            {isCurrent && (passes || run.wasPush) && (
              <p>
                {!passes ? (
                  <b class="wrong">{t('not-pushed')}</b>
                ) : cost ? (
                  <b class="hint">{t('costly-push', { cost })}</b>
                ) : (
                  <b class="right">{t('ready-to-push')}</b>
                )}
              </p>
            )}
          </div>
          <p class="rule muted">
            {t('rule', { allowance, bonus: rules.smallChange, cost: rules.extraLine })}
          </p>
        </section>
        <section class="card editor" aria-label={path}>
          <div class="row spread">
            <code>{path}</code>
            <span class={cost ? 'wrong' : 'muted'}>{t('footprint', { count: footprint, allowance })}</span>
          </div>
          <FileEditor
            key={restarts}
            path={path}
            text={text}
            label={t('editor')}
            onChange={setText}
            onSubmit={() => send(passes ? 'push' : 'run')}
          />
        </section>
      </div>
      <div class="actions">
        <Deadline {...play} />
        {button('run', !passes)}
        {button('push', passes)}
        <ConfirmButton
          class="apart"
          action={t('start-over')}
          warning={t('start-over-warning')}
          onConfirm={() => {
            setText(base);
            setRestarts(restarts + 1);
          }}
        />
        <ConfirmButton
          action={t('take-model')}
          disabled={Boolean(sent)}
          warning={t('take-model-warning', {
            points: rules.modelChange,
            full: rules.change + rules.smallChange,
          })}
          onConfirm={() => act({ action: 'take-model' })}
        />
      </div>
    </>
  );
}
