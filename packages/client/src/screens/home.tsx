import { LIMITS } from '@mergerace/shared/limits';
import { LEVELS, type Level } from '@mergerace/shared/match/settings';
import { CODE_LENGTH, readCode } from '@mergerace/shared/protocol/room-code';
import type { JSX, TargetedSubmitEvent } from 'preact';
import { useState } from 'preact/hooks';
import { navigate } from '../router.ts';
import { getCatalog, request } from '../session/api.ts';
import { progress, remember } from '../session/progress.ts';
import { EnterButton } from './online/enter-button.tsx';
import { MarkedText } from './parts/code.tsx';
import { Page } from './parts/page.tsx';
import { RoomButton } from './parts/room-button.tsx';
import { useFetched } from './parts/use-fetched.ts';

const LEVEL_NOTES: Record<Level, string> = {
  junior: 'Slow, and often wrong. Start here.',
  mid: 'Steady. It compares the sides word by word.',
  senior: 'Fast, and it follows names through the file.',
  agent: "As senior, and where it is unsure it asks this server's AI agent.",
};

const SAMPLE = [
  '<<<<<<< HEAD',
  '  sum -= coupon.amount;',
  '=======',
  '  sum = roundToCents(sum);',
  '>>>>>>> fix/rounding',
  '  return sum;',
];

export function Home(): JSX.Element {
  const { nickname, lessons } = progress.value;
  const levels: readonly Level[] = useFetched(getCatalog).value?.levels ?? LEVELS;
  const level = levels.includes(progress.value.level) ? progress.value.level : 'senior';
  return (
    <Page title="Mergerace" class="home">
      <section class="hero">
        <div>
          <h1>Race at git merge conflicts</h1>
          <p class="lead">
            Every conflict is one that git would really produce. Every verdict comes from running the merged
            code.
          </p>
          <label class="field">
            Your nickname
            <input
              value={nickname}
              placeholder="Player"
              maxLength={LIMITS.nickname}
              autocomplete="off"
              onChange={(event) =>
                remember({
                  nickname: event.currentTarget.value.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '').trim(),
                })
              }
            />
          </label>
        </div>
        <figure class="card sample">
          <MarkedText lines={SAMPLE} />
          <figcaption class="muted">Both lines are needed. Which goes first?</figcaption>
        </figure>
      </section>

      <div class="ways">
        <section class="card">
          <h2>Against the AI</h2>
          <fieldset class="choices">
            <legend class="unseen">AI level</legend>
            {levels.map((option) => (
              <label>
                <input
                  type="radio"
                  name="level"
                  checked={option === level}
                  onChange={() => remember({ level: option })}
                />
                {option}
              </label>
            ))}
          </fieldset>
          <p class="muted">{LEVEL_NOTES[level]}</p>
          <RoomButton primary request={{ settings: { opponents: [level] }, start: true }}>
            Race the AI
          </RoomButton>
        </section>

        <section class="card">
          <h2>Online</h2>
          <p class="muted">
            Meet racers of your rating, or take the <a href="/daily">daily challenge</a>.{' '}
            <a href="/profile">Your profile</a> shows how you grow.
          </p>
          <EnterButton race="quick">Quick match</EnterButton>
        </section>

        <section class="card">
          <h2>Friends, or a class</h2>
          <JoinForm />
          <p class="muted">Or host up to {LIMITS.racers} racers. Nobody needs an account.</p>
          <RoomButton request={{}}>Make a room</RoomButton>
        </section>

        <section class="card">
          <h2>At your own pace</h2>
          <p class="muted">
            Short lessons with no clock, from your first conflict to typing a merge and rebase's swapped
            sides.
          </p>
          <a class="button" href="/learn">
            {lessons.length ? 'Continue learning' : 'Learn'}
          </a>
        </section>
      </div>
      <p class="muted">
        Teaching? <a href="/teach">Run a class</a> of up to {LIMITS.learners}, with a console, a debrief and a
        report.
      </p>
    </Page>
  );
}

function JoinForm(): JSX.Element {
  const [error, setError] = useState('');
  const join = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const code = readCode(String(new FormData(event.currentTarget).get('code')));
    if (!new RegExp(`^\\w{${CODE_LENGTH}}$`).test(code)) {
      setError(`A room code has ${CODE_LENGTH} letters and digits.`);
      return;
    }
    request<{ isClass: boolean }>(`rooms/${code}`).then(
      ({ isClass }) => navigate(`/${isClass ? 'c' : 'r'}/${code}`),
      (refusal: Error) => setError(refusal.message),
    );
  };
  return (
    <form class="row join" onSubmit={join}>
      <input
        name="code"
        aria-label="Room code"
        placeholder="Room code"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
      />
      <button type="submit">Join</button>
      {error && (
        <span class="error" role="alert">
          {error}
        </span>
      )}
    </form>
  );
}
