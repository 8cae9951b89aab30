import { LIMITS } from '@mergerace/shared/limits';
import { readCode } from '@mergerace/shared/protocol/room-code';
import type { JSX, TargetedSubmitEvent } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { request } from '../../session/api.ts';
import { progress, remember } from '../../session/progress.ts';
import { classSeat, newKey, setClassSeat, setTabKey, tabKey } from '../../session/seat-keys.ts';
import type { Session } from '../../session/session.ts';
import { Page } from '../parts/page.tsx';
import { useAction } from '../parts/use-action.tsx';

/** Asks who is joining, unless this tab already has a seat. `inside` is shown once it has. */
export function ClassDoor({
  code: typed,
  inside,
}: {
  code: string;
  inside: (key: string) => JSX.Element;
}): JSX.Element {
  const code = readCode(typed);
  const [key, setKey] = useState(tabKey(code));
  const fresh = useMemo(newKey, []);
  const { busy, error, run } = useAction();
  if (key) return inside(key);

  const earlier = classSeat(code);
  const join = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const fields = Object.fromEntries(new FormData(event.currentTarget));
    run(async () => {
      await request(`rooms/${code}/seats`, { ...fields, key: fresh });
      if (fields.nickname) remember({ nickname: String(fields.nickname).trim() });
      setKey(fresh);
    });
  };
  return (
    <Page title="Join the class" crumb="class" class="narrow door">
      <h1>
        Join class <span class="room-code">{code}</span>
      </h1>
      {earlier && (
        <button type="button" class="primary" onClick={() => setKey(earlier.key)}>
          Continue as <bdi>{earlier.nickname}</bdi>
        </button>
      )}
      <form class="row" onSubmit={join}>
        <label class="field">
          {earlier ? 'Or join as someone else' : 'Your name or nickname'}
          <input
            name="nickname"
            required
            maxLength={LIMITS.nickname}
            autocomplete="off"
            defaultValue={earlier ? '' : progress.peek().nickname}
          />
        </label>
        <button type="submit" class={earlier ? '' : 'primary'} disabled={busy}>
          Join
        </button>
      </form>
      {error}
      <p class="muted">The host sees this name beside your results. Nobody needs an account.</p>
      <details>
        <summary>I had a seat on another device</summary>
        <form class="row" onSubmit={join}>
          <label class="field">
            Seat code, from the host
            <input
              name="seatCode"
              required
              autocomplete="off"
              autocapitalize="characters"
              spellcheck={false}
            />
          </label>
          <button type="submit" disabled={busy}>
            Take my seat
          </button>
        </form>
      </details>
      <p class="muted">
        Trouble? <a href="/test">Test this connection</a>.
      </p>
    </Page>
  );
}

/** Keeps a class seat in the browser while it is ours, and forgets one that is gone so that the door opens again. */
export function useClassSeat({ code, state, seat, failure }: Session): void {
  const nickname = state.value?.mode === 'class' && state.value.seats[seat.value]?.nickname;
  const isGone = failure.value?.code === 'seat-gone';
  useEffect(() => {
    const key = tabKey(code);
    if (isGone) {
      if (classSeat(code)?.key === key) setClassSeat(code, null);
      setTabKey(code, null);
    } else if (key && nickname) setClassSeat(code, { key, nickname });
  }, [code, nickname, isGone]);
}
