import { LEVELS } from '@mergerace/shared/match/settings';
import type { DuelRequest } from '@mergerace/shared/protocol/duel-messages';
import type { JSX } from 'preact';
import { t } from '../../i18n/duel-offer.ts';
import { navigate } from '../../router.ts';
import { request } from '../../session/api.ts';
import { progress } from '../../session/progress.ts';
import { useAction } from '../parts/use-action.tsx';

/** The level that the player has chosen. No agent duels, so the next strongest stands for it. */
export function duelLevel(): (typeof LEVELS)[number] {
  return LEVELS.find((level) => level === progress.peek().level) ?? 'senior';
}

/** The way into a duel. It is the only part of the duel that every visitor downloads. */
export function DuelOffer(): JSX.Element {
  const { busy, error, run } = useAction();
  const open = (opponent?: DuelRequest['opponent']): void =>
    run(async () => {
      const body: DuelRequest = { language: progress.peek().language, opponent };
      navigate(`/d/${(await request<{ code: string }>('duels', body)).code}`);
    });
  return (
    <section class="card row spread">
      <div>
        <h2>{t('title')}</h2>
        <p class="muted">{t('note')}</p>
      </div>
      <div class="row">
        <button type="button" disabled={busy} onClick={() => open(duelLevel())}>
          {t('ai')}
        </button>
        <button type="button" disabled={busy} onClick={() => open()}>
          {t('friend')}
        </button>
        {error}
      </div>
    </section>
  );
}
