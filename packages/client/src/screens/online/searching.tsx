import { MODES } from '@mergerace/shared/race/modes';
import type { JSX } from 'preact';
import type { RoomProps } from '../lobby.tsx';
import { Page } from '../parts/page.tsx';
import { Steps } from '../parts/steps.tsx';

/** A quick match that waits for strangers. */
export function Searching({ session, state }: RoomProps): JSX.Element {
  const seats = Object.entries(state.seats);
  return (
    <Page title="Quick match" crumb="quick match" class="narrow">
      <h1>Looking for racers…</h1>
      <p class="muted">
        Up to {MODES.quick.seats} of about your rating. In a few seconds the race starts, and the AI or a
        ghost fills it. Only people count for your rating, and leaving counts as last.
      </p>
      <section class="card">
        <ul class="roster" aria-live="polite">
          {seats.map(([id, { nickname }]) => (
            <li key={id}>
              <bdi>{nickname}</bdi> <span class="muted">{id === session.seat.value && '(you)'}</span>
            </li>
          ))}
        </ul>
      </section>
      <section class="card how">
        <h2>How to play</h2>
        <Steps />
      </section>
      <p>
        <a class="button" href="/">
          Cancel
        </a>
      </p>
    </Page>
  );
}
