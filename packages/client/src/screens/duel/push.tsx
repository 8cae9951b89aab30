import type { DuelView } from '@mergerace/shared/duel/view';
import type { JSX } from 'preact';
import { t } from '../../i18n/duel.ts';
import { Buttons } from '../race/commands.tsx';
import { useKeys } from '../race/keys.ts';
import { useSound } from '../race/sound.ts';
import { Change } from './change.tsx';
import { Deadline } from './deadline.tsx';
import { accepted, PUSH, REJECTED } from './git-words.ts';
import type { Play } from './play.ts';
import { nameOf } from './players.tsx';

/** What git said to the player's push. The first waits here for their partner, and the second pulls. */
export function Push({ push, ...play }: Play & { push: NonNullable<DuelView['push']> }): JSX.Element {
  const { view, sent, act } = play;
  const name = nameOf(view.players[1]);
  const pull = (): void => act({ action: 'pull' });
  useKeys((key, repeat) => {
    if (key === 'Enter' && !repeat && !push.isFirst) pull();
    return key === 'Enter';
  });
  useSound(push.isFirst ? 'landed' : 'wrong', 0);

  const note = !push.isFirst ? 'rejected-note' : view.phase === 'write' ? 'landed-note' : 'partner-pulls';
  return (
    <section class="card interlude pushed">
      <h2 aria-live="polite">{t(push.isFirst ? 'landed' : 'rejected', { name })}</h2>
      {push.by !== 'player' && (
        <p>
          <span class="hint">
            {t('pushed-for-you', { by: push.by.replace('-', ''), isModel: push.isModel })}
          </span>
        </p>
      )}
      <pre class="code terminal" translate={false}>
        <span class="line">
          $ <b>{PUSH}</b>
          {'\n'}
        </span>
        {(push.isFirst ? accepted(view.base, push.text) : REJECTED).map((line) => (
          <span class={`line ${/^( !|error)/.test(line) ? 'wrong' : line.startsWith('hint') ? 'hint' : ''}`}>
            {line}
            {'\n'}
          </span>
        ))}
      </pre>
      <p class="muted" role="status">
        {t(note, { name, title: view.players[1].title })}
      </p>
      {push.isFirst ? (
        <Change base={view.base} text={push.text} />
      ) : (
        <Buttons
          commands={[{ label: t('pull'), key: 'Enter', look: 'primary', disabled: Boolean(sent), run: pull }]}
        />
      )}
      <Deadline {...play} />
    </section>
  );
}
