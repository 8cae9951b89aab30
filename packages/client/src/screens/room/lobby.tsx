import { LIMITS } from '@mergerace/shared/limits';
import type { SeatSnapshot } from '@mergerace/shared/race/snapshot';
import type { ComponentChildren, JSX, TargetedEvent } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { t as common } from '../../i18n/common.ts';
import { rich, t } from '../../i18n/room.ts';
import type { Connection } from '../../session/connection.ts';
import { remember } from '../../session/progress.ts';
import { lastReviewed } from '../../session/seats.ts';
import type { RoomProps } from '../../session/session.ts';
import { ConfirmButton } from '../parts/confirm-button.tsx';
import { CopyField } from '../parts/copy-field.tsx';
import { LeaveButton } from '../parts/exit-buttons.tsx';
import { Page } from '../parts/page.tsx';
import { HowToPlay } from '../parts/steps.tsx';
import { useTyped } from '../parts/use-typed.ts';
import { levelName } from '../parts/words.ts';
import { SettingsForm } from './settings-form.tsx';

export function Lobby({ session, state }: RoomProps): JSX.Element {
  const { code } = session;
  const myId = session.seat.value;
  const me = state.seats[myId] as SeatSnapshot;
  const isHost = state.host === myId;
  const seats = Object.entries(state.seats);
  const unready = seats.filter(([id, seat]) => id !== state.host && seat.connected && !seat.ready).length;
  const reviewed = lastReviewed(code, myId);
  const watch = (text: ComponentChildren) => (
    <a href={`/watch/${code}`} target="_blank" rel="noopener">
      {text}
    </a>
  );

  return (
    <Page title={t('lobby')} crumb={t('lobby-crumb')} class="lobby">
      <section class="invite">
        <h1>{rich('room', { code, big: (text) => <span class="room-code">{text}</span> })}</h1>
        <CopyField label={t('link')} value={`${location.origin}/r/${code}`} action={t('copy-link')} />
      </section>
      <section class="card">
        <h2>
          {rich('racers', { count: seats.length + state.settings.opponents.length, limit: LIMITS.racers })}
        </h2>
        <ul class="roster" aria-live="polite">
          {seats.map(([id, { nickname, ready, connected }]) => (
            <li key={id}>
              <bdi>{nickname}</bdi> <span class="muted">{id === myId && common('you')}</span>
              <span class={`tag ${ready && connected && id !== state.host ? 'good' : ''}`}>
                {t(!connected ? 'away' : id === state.host ? 'host' : ready ? 'ready' : 'not-ready')}
              </span>
              {isHost && !connected && (
                <ConfirmButton
                  class="small"
                  action={t('remove')}
                  warning={t('remove-warning', { nickname })}
                  onConfirm={() => session.send('remove', { seat: id })}
                />
              )}
            </li>
          ))}
          {state.settings.opponents.map((level) => (
            <li>
              {t('resolver')} <span class="tag ai">{levelName(level)}</span>
            </li>
          ))}
        </ul>
        <p class="row spread muted">
          <span>{rich('watch', { watch })}</span>
          {reviewed > 0 && <a href={`/r/${code}/review/${reviewed}`}>{t('last-review')}</a>}
        </p>
        <NicknameForm session={session} nickname={me.nickname} />
        <div class="row">
          {isHost ? (
            <button
              type="button"
              class={unready ? 'grows' : 'grows primary'}
              onClick={() => session.send('start', { force: unready > 0 })}
            >
              {unready ? t('start-anyway', { count: unready }) : t('start')}
            </button>
          ) : (
            <button
              type="button"
              class={me.ready ? 'grows' : 'grows primary'}
              onClick={() => session.send('ready', { ready: !me.ready })}
            >
              {t(me.ready ? 'be-unready' : 'be-ready')}
            </button>
          )}
          <LeaveButton session={session} state={state} />
        </div>
      </section>
      <SettingsForm
        settings={state.settings}
        onChange={isHost ? (change) => session.send('settings', change) : undefined}
      />
      <HowToPlay />
    </Page>
  );
}

/** The button shows for as long as the room has not taken what is typed. */
export function NicknameForm({
  session,
  nickname,
}: {
  session: Connection<{ nickname: { nickname: string } }>;
  nickname: string;
}): JSX.Element {
  const { input, clear } = useTyped(`nickname ${session.code} ${session.seat.value}`, nickname);
  const typed = input.value.trim();
  const sent = useRef('');
  // The room may have added a number, to keep two names apart.
  useEffect(() => {
    if (sent.current === typed) clear();
  }, [nickname]);
  const rename = (event: TargetedEvent): void => {
    event.preventDefault();
    if (!typed || !session.send('nickname', { nickname: typed })) return;
    sent.current = typed;
    remember({ nickname: typed });
  };
  return (
    <form class="row" onSubmit={rename}>
      <label class="field grows">
        {common('your-nickname')}
        <input {...input} maxLength={LIMITS.nickname} autocomplete="off" onChange={rename} />
      </label>
      {typed !== nickname && <button type="submit">{t('rename')}</button>}
    </form>
  );
}
