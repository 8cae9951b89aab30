import type { Profile } from '@mergerace/shared/protocol/league';
import { readCode } from '@mergerace/shared/protocol/room-code';
import type { JSX, TargetedSubmitEvent } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { rich, t } from '../../i18n/online.ts';
import { navigate } from '../../router.ts';
import { request } from '../../session/api.ts';
import { asGuest, setGuestKey, storedGuestKey } from '../../session/guest.ts';
import { progress, remember } from '../../session/progress.ts';
import { ConfirmButton, ConfirmDialog } from '../parts/confirm-button.tsx';
import { CopyField } from '../parts/copy-field.tsx';
import { DeadEnd, Loading, Page } from '../parts/page.tsx';
import { ShareBars } from '../parts/share-bars.tsx';
import { useAction } from '../parts/use-action.tsx';
import { useFetched } from '../parts/use-fetched.ts';
import { conceptName, dateAndTime } from '../parts/words.ts';
import { RatingChart } from './rating-chart.tsx';

export function ProfilePage(): JSX.Element {
  const { value, error } = useFetched(() => asGuest<Profile>('profile'));
  const [recovered, setRecovered] = useState<Profile | null>(null);
  const profile = recovered ?? value;
  if (error) return <DeadEnd message={error} />;
  if (!profile) return <Loading what={t('profile-loading')} />;
  return (
    <Page title={t('profile')} crumb={t('profile-crumb')} class="narrow">
      <h1>
        <bdi>{progress.value.nickname || t('profile')}</bdi>
      </h1>
      <section class="card stack">
        <h2>{rich('rating', { rating: profile.rating, count: profile.ratings.length })}</h2>
        {profile.ratings.length ? (
          <RatingChart changes={profile.ratings} />
        ) : (
          <p class="muted">{t('unrated')}</p>
        )}
      </section>
      <section class="card stack">
        <h2>{rich('accuracy')}</h2>
        <ShareBars rows={profile.concepts.map((row) => ({ ...row, name: conceptName(row.concept) }))} />
      </section>
      {profile.races.length > 0 && (
        <section class="card">
          <h2>{t('latest')}</h2>
          <ul class="roster">
            {profile.races.map(({ replay, at, mode, place, racers, score }) => (
              <li>
                <a href={`/replay/${replay}`}>{t('mode', { mode })}</a>{' '}
                <span class="muted">{dateAndTime(at)}</span>
                <span class="tag">{t('result', { place, racers, score })}</span>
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
  const [found, setFound] = useState<{ secret: string; profile: Profile } | null>(null);
  const form = useRef<HTMLFormElement>(null);
  const ownCode =
    storedGuestKey()
      ?.match(/.{1,5}/g)
      ?.join('-') ?? '';
  const lookUp = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const secret = readCode(String(new FormData(event.currentTarget).get('code')));
    run(async () => setFound({ secret, profile: await request<Profile>('profile', undefined, { secret }) }));
  };
  const replace = (secret: string, profile: Profile): void => {
    setGuestKey(secret);
    if (profile.nickname) remember({ nickname: profile.nickname });
    form.current?.reset();
    onRecovered(profile);
  };
  const remove = (): void =>
    run(async () => {
      await request('profile', undefined, { secret: storedGuestKey(), method: 'DELETE' });
      setGuestKey(undefined);
      navigate('/');
    });

  return (
    <section class="card stack">
      <h2>{t('identity')}</h2>
      <p class="muted">{t('identity-note')}</p>
      {shown ? (
        <CopyField label={t('own-code')} value={ownCode} />
      ) : (
        <p>
          <button type="button" onClick={() => show(true)}>
            {t('show-code')}
          </button>
        </p>
      )}
      <form class="row" ref={form} onSubmit={lookUp}>
        <label class="field grows">
          {t('other-code')}
          <input name="code" required autocomplete="off" autocapitalize="characters" spellcheck={false} />
        </label>
        <button type="submit" disabled={busy}>
          {t('recover')}
        </button>
      </form>
      {error}
      {found && (
        <ConfirmDialog
          action={t('replace')}
          warning={t('replace-warning', {
            rating: found.profile.rating,
            count: found.profile.ratings.length,
            code: ownCode,
          })}
          onConfirm={() => replace(found.secret, found.profile)}
          onClose={() => setFound(null)}
        />
      )}
      <ConfirmButton action={t('delete')} warning={t('delete-warning')} onConfirm={remove} />
    </section>
  );
}
