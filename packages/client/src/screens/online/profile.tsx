import type { Profile } from '@mergerace/shared/protocol/league';
import { readCode } from '@mergerace/shared/protocol/room-code';
import type { JSX, TargetedSubmitEvent } from 'preact';
import { useState } from 'preact/hooks';
import { navigate } from '../../router.ts';
import { request } from '../../session/api.ts';
import { asGuest, setGuestKey, storedGuestKey } from '../../session/guest.ts';
import { progress, remember } from '../../session/progress.ts';
import { ConfirmButton } from '../parts/confirm-button.tsx';
import { CopyField } from '../parts/copy-field.tsx';
import { DeadEnd, Loading, Page } from '../parts/page.tsx';
import { ShareBars } from '../parts/share-bars.tsx';
import { useAction } from '../parts/use-action.tsx';
import { useFetched } from '../parts/use-fetched.ts';
import { conceptName, count, dateAndTime } from '../parts/words.ts';
import { RatingChart } from './rating-chart.tsx';

const MODE_NAMES: Record<string, string> = {
  quick: 'Quick match',
  daily: 'Daily challenge',
  ghost: 'Ghost race',
};

export function ProfilePage(): JSX.Element {
  const { value, error } = useFetched(() => asGuest<Profile>('profile'));
  const [recovered, setRecovered] = useState<Profile | null>(null);
  const profile = recovered ?? value;
  if (error) return <DeadEnd message={error} />;
  if (!profile) return <Loading what="Loading your profile" />;
  return (
    <Page title="Your profile" crumb="profile" class="narrow">
      <h1>
        <bdi>{progress.value.nickname || 'Your profile'}</bdi>
      </h1>
      <section class="card stack">
        <h2>
          Rating {profile.rating.toLocaleString('en')}{' '}
          <span class="muted">after {count(profile.ratings.length, 'rated race')}</span>
        </h2>
        {profile.ratings.length ? (
          <RatingChart changes={profile.ratings} />
        ) : (
          <p class="muted">It changes in a quick match against other people.</p>
        )}
      </section>
      <section class="card stack">
        <h2>
          Right the first time <span class="muted">by concept, weakest first</span>
        </h2>
        <ShareBars rows={profile.concepts.map((row) => ({ ...row, name: conceptName(row.concept) }))} />
      </section>
      {profile.races.length > 0 && (
        <section class="card">
          <h2>Latest races</h2>
          <ul class="roster">
            {profile.races.map(({ replay, at, mode, place, racers, score }) => (
              <li>
                <a href={`/replay/${replay}`}>{MODE_NAMES[mode] ?? 'Race'}</a>{' '}
                <span class="muted">{dateAndTime(at)}</span>
                <span class="tag">
                  {racers > 1 && `${place} of ${racers} · `}
                  {score.toLocaleString('en')} points
                </span>
              </li>
            ))}
          </ul>
        </section>
      )}
      <Identity onRecovered={setRecovered} />
    </Page>
  );
}

function Identity({ onRecovered }: { onRecovered: (profile: Profile) => void }): JSX.Element {
  const [shown, show] = useState(false);
  const { busy, error, run } = useAction();
  const recover = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const form = event.currentTarget;
    const secret = readCode(String(new FormData(form).get('code')));
    run(async () => {
      const profile = await request<Profile>('profile', undefined, { secret });
      setGuestKey(secret);
      if (profile.nickname) remember({ nickname: profile.nickname });
      form.reset();
      onRecovered(profile);
    });
  };
  const remove = (): void =>
    run(async () => {
      await request('profile', undefined, { secret: storedGuestKey(), method: 'DELETE' });
      setGuestKey(undefined);
      navigate('/');
    });

  return (
    <section class="card stack">
      <h2>This profile lives in this browser</h2>
      <p class="muted">
        Its recovery code moves it to another. Keep it secret: whoever has it can play as you.
      </p>
      {shown ? (
        <CopyField
          label="Your recovery code"
          value={
            storedGuestKey()
              ?.match(/.{1,5}/g)
              ?.join('-') ?? ''
          }
        />
      ) : (
        <p>
          <button type="button" onClick={() => show(true)}>
            Show my recovery code
          </button>
        </p>
      )}
      <form class="row" onSubmit={recover}>
        <label class="field grows">
          A recovery code from another browser. Its profile replaces this one here.
          <input name="code" required autocomplete="off" autocapitalize="characters" spellcheck={false} />
        </label>
        <button type="submit" disabled={busy}>
          Recover
        </button>
      </form>
      {error}
      <ConfirmButton
        action="Delete my profile"
        warning="Your rating and results go for good, and replays lose your name."
        onConfirm={remove}
      />
    </section>
  );
}
