import { DEFAULT_LANGUAGE } from '@mergerace/shared/puzzle/deal-language';
import { MODES } from '@mergerace/shared/race/modes';
import type { JSX } from 'preact';
import { t as common } from '../../i18n/common.ts';
import { t } from '../../i18n/room.ts';
import type { RoomProps } from '../../session/session.ts';
import { LeaveButton } from '../parts/exit-buttons.tsx';
import { Page } from '../parts/page.tsx';
import { HowToPlay } from '../parts/steps.tsx';
import { languageName } from '../parts/words.ts';

/** A quick match that waits for strangers. */
export function Searching({ session, state }: RoomProps): JSX.Element {
  const seats = Object.entries(state.seats);
  return (
    <Page title={t('quick')} crumb={t('quick-crumb')} class="narrow">
      <h1>{t('searching')}</h1>
      <p class="muted">
        {t('searching-note', { seats: MODES.quick.seats, language: languageName(DEFAULT_LANGUAGE) })}
      </p>
      <section class="card">
        <ul class="roster" aria-live="polite">
          {seats.map(([id, { nickname }]) => (
            <li key={id}>
              <bdi>{nickname}</bdi> <span class="muted">{id === session.seat.value && common('you')}</span>
            </li>
          ))}
        </ul>
      </section>
      <HowToPlay />
      <p>
        <LeaveButton session={session} state={state} />
      </p>
    </Page>
  );
}
