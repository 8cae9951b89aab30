import { LIMITS } from '@mergerace/shared/limits';
import type { RoomSnapshot, SeatSnapshot } from '@mergerace/shared/race/snapshot';
import type { JSX } from 'preact';
import { remember } from '../session/progress.ts';
import type { Session } from '../session/session.ts';
import { CopyField } from './parts/copy-field.tsx';
import { Page } from './parts/page.tsx';
import { Steps } from './parts/steps.tsx';
import { SettingsForm } from './settings-form.tsx';

export interface RoomProps {
  session: Session;
  state: RoomSnapshot;
}

export function Lobby({ session, state }: RoomProps): JSX.Element {
  const myId = session.seat.value;
  const me = state.seats[myId] as SeatSnapshot;
  const isHost = state.host === myId;
  const seats = Object.entries(state.seats);
  const unready = seats.filter(([id, seat]) => id !== state.host && !seat.ready).length;

  return (
    <Page title="Lobby" crumb="lobby" class="lobby">
      <Invite code={session.code} />
      <section class="card">
        <h2>
          Racers{' '}
          <span class="muted">
            {seats.length + state.settings.opponents.length} of {LIMITS.racers}
          </span>
        </h2>
        <ul class="roster" aria-live="polite">
          {seats.map(([id, seat]) => (
            <li key={id}>
              <bdi>{seat.nickname}</bdi> <span class="muted">{id === myId && '(you)'}</span>
              <span class={`tag ${seat.ready && id !== state.host ? 'good' : ''}`}>
                {!seat.connected ? 'away' : id === state.host ? 'host' : seat.ready ? '✓ ready' : 'not ready'}
              </span>
            </li>
          ))}
          {state.settings.opponents.map((level) => (
            <li>
              Resolver <span class="tag ai">AI · {level}</span>
            </li>
          ))}
        </ul>
        <p class="muted">
          Others can{' '}
          <a href={`/watch/${session.code}`} target="_blank" rel="noopener">
            watch
          </a>{' '}
          without a seat.
        </p>
        <NicknameField session={session} nickname={me.nickname} />
        {isHost ? (
          <button
            type="button"
            class={unready ? '' : 'primary'}
            onClick={() => session.send('start', { force: unready > 0 })}
          >
            {unready ? `Start anyway (${unready} not ready)` : 'Start the race'}
          </button>
        ) : (
          <button
            type="button"
            class={me.ready ? '' : 'primary'}
            onClick={() => session.send('ready', { ready: !me.ready })}
          >
            {me.ready ? 'Waiting for the host. Not ready after all?' : "I'm ready"}
          </button>
        )}
      </section>
      <SettingsForm
        settings={state.settings}
        onChange={isHost ? (change) => session.send('settings', change) : undefined}
      />
      <section class="card how">
        <h2>How to play</h2>
        <Steps />
      </section>
    </Page>
  );
}

function NicknameField({ session, nickname }: { session: Session; nickname: string }): JSX.Element {
  const rename = (typed: string): void => {
    if (!typed) return;
    remember({ nickname: typed });
    session.send('nickname', { nickname: typed });
  };
  return (
    <label class="field">
      Your nickname
      <input
        defaultValue={nickname}
        maxLength={LIMITS.nickname}
        autocomplete="off"
        onChange={(event) => rename(event.currentTarget.value.trim())}
      />
    </label>
  );
}

function Invite({ code }: { code: string }): JSX.Element {
  return (
    <section class="invite">
      <h1>
        <span class="muted">Room</span> <span class="room-code">{code}</span>
      </h1>
      <CopyField label="Link to this room" value={`${location.origin}/r/${code}`} action="Copy link" />
    </section>
  );
}
