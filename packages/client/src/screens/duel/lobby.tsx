import type { DuelView } from '@mergerace/shared/duel/view';
import { LEVELS } from '@mergerace/shared/match/settings';
import type { LanguageChoice } from '@mergerace/shared/puzzle/deal-language';
import type { ComponentChildren, JSX } from 'preact';
import { t as common } from '../../i18n/common.ts';
import { t } from '../../i18n/duel.ts';
import { t as offer } from '../../i18n/duel-offer.ts';
import { rich as richRoom, t as rooms } from '../../i18n/room.ts';
import { ConfirmButton } from '../parts/confirm-button.tsx';
import { CopyField } from '../parts/copy-field.tsx';
import { Page } from '../parts/page.tsx';
import { languageName } from '../parts/words.ts';
import { NicknameForm } from '../room/lobby.tsx';
import { DuelSteps } from './duel.tsx';
import { duelLevel } from './offer.tsx';
import type { DuelRoomProps } from './room-session.ts';

/** Before a seat's first duel. */
export function DuelLobby({
  session,
  room,
  leave,
}: DuelRoomProps & { leave: ComponentChildren }): JSX.Element {
  const { code } = session;
  const myId = session.seat.value;
  return (
    <Page title={offer('title')} crumb={offer('title')} class="lobby duel-lobby">
      <section class="invite">
        <h1>{richRoom('room', { code, big: (text) => <span class="room-code">{text}</span> })}</h1>
        <CopyField label={rooms('link')} value={`${location.origin}/d/${code}`} action={rooms('copy-link')} />
      </section>
      <section class="card">
        <h2>{t('players')}</h2>
        <ul class="roster" aria-live="polite">
          {room.seats.map(({ id, nickname, connected, ready }) => (
            <li key={id}>
              <bdi>{nickname}</bdi> <span class="muted">{id === myId && common('you')}</span>
              <span class={`tag ${ready ? 'good' : ''}`}>
                {rooms(!connected ? 'away' : ready ? 'ready' : 'not-ready')}
              </span>
            </li>
          ))}
          {room.seats.length < 2 && <li class="muted">{t('free-seat')}</li>}
        </ul>
        <NicknameForm session={session} nickname={room.seats.find(({ id }) => id === myId)?.nickname ?? ''} />
        <div class="row">
          <NextDuel session={session} room={room} />
          {leave}
        </div>
      </section>
      <section class="card">
        <h2>{common('how-to-play')}</h2>
        <DuelSteps />
      </section>
    </Page>
  );
}

/** Chooses the next duel, and asks for it: with the other seat if it is taken, and else against the AI. */
export function NextDuel({ session, room, last }: DuelRoomProps & { last?: DuelView }): JSX.Element {
  const me = room.seats.find(({ id }) => id === session.seat.value);
  const partner = room.seats.find((seat) => seat !== me);
  const lastLevel = LEVELS.find((level) => level === last?.players[1].level);
  const name = partner?.nickname ?? '';
  const label = !partner
    ? lastLevel
      ? t('rematch')
      : offer('ai')
    : me?.ready
      ? t('waiting-for', { name })
      : last
        ? t(partner.ready ? 'accept-rematch' : 'rematch', { name })
        : rooms('be-ready');
  const ask = (): boolean =>
    session.send(
      'ready',
      partner ? { ready: !me?.ready } : { ready: true, opponent: lastLevel ?? duelLevel() },
    );
  const [mine, theirs] = [me?.wins ?? 0, partner?.wins ?? room.aiWins];
  return (
    <>
      {mine + theirs > 1 && <span class="muted">{t('wins', { mine, theirs })}</span>}
      <select
        class="duel-choice"
        aria-label={t('which-duel')}
        value={room.chosen ?? ''}
        onChange={({ currentTarget }) => session.send('choose', { duel: currentTarget.value || null })}
      >
        <option value="">{t('any-duel')}</option>
        {[...new Set(room.duels.map(({ language }) => language))].map((language) => (
          <optgroup label={languageName(language as LanguageChoice)}>
            {room.duels
              .filter((duel) => duel.language === language)
              .map(({ id, title, rounds }) => (
                <option value={id}>{t('duel-option', { title, rounds })}</option>
              ))}
          </optgroup>
        ))}
      </select>
      <button
        type="button"
        class={me?.ready || !(partner || lastLevel) ? '' : 'primary'}
        aria-pressed={partner && me?.ready}
        onClick={ask}
      >
        {label}
      </button>
      {partner && !partner.connected && (
        <ConfirmButton
          action={t('free-their-seat')}
          warning={rooms('remove-warning', { nickname: name })}
          onConfirm={() => session.send('remove', {})}
        />
      )}
    </>
  );
}
