import type { Catalog } from '@mergerace/shared/protocol/catalog';
import type { JSX } from 'preact';
import { rich, t } from '../i18n/home.ts';
import { setTabKey } from '../session/seats.ts';
import { unfinishedClasses, unfinishedRaces } from '../session/unfinished.ts';
import { useFetched } from './parts/use-fetched.ts';
import { dateAndTime } from './parts/words.ts';

/** The home page's way back to homework, races and lessons that this browser has a seat in. */
export function UnfinishedList({ lessons }: { lessons?: Catalog['lessons'] }): JSX.Element | null {
  const rooms = useFetched(() => Promise.all([unfinishedClasses(), unfinishedRaces()])).value?.flat();
  if (!rooms?.length) return null;
  return (
    <section class="card unfinished">
      <h2>{t('unfinished')}</h2>
      <ul class="roster">
        {rooms.map(({ code, key, mode, lesson, status, title, nickname, deadline }) => (
          <li key={code}>
            <p>
              <b>
                {mode === 'class'
                  ? rich('unfinished-class', { title, nickname })
                  : t('unfinished-room', {
                      mode,
                      code,
                      lesson: lessons?.find(({ id }) => id === lesson)?.title ?? lesson,
                    })}
              </b>{' '}
              <span class="muted">
                {deadline && status === 'playing'
                  ? t('homework-due', { deadline: dateAndTime(deadline) })
                  : t('status', { status, mode })}
              </span>
            </p>
            <a
              class={status === 'playing' ? 'button primary' : 'button'}
              href={`/${mode === 'class' ? 'c' : mode === 'duel' ? 'd' : 'r'}/${code}`}
              onClick={() => setTabKey(code, key)}
            >
              {t('go-on', { status })}
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
