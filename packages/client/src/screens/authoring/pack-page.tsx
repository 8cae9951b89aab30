import { EXAMPLES, type Example } from '@mergerace/shared/authoring/draft';
import type { PackListing } from '@mergerace/shared/authoring/pack';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../i18n/authoring.ts';
import { listOf } from '../../i18n/catalog.ts';
import { navigate } from '../../router.ts';
import { ConfirmButton } from '../parts/confirm-button.tsx';
import { useAction } from '../parts/use-action.tsx';
import { useFetched } from '../parts/use-fetched.ts';
import { conceptName } from '../parts/words.ts';
import { type DraftName, draftsOf, dropDraft, newDraftName, pathOf } from './drafts.ts';
import type { PackApi } from './pack-api.ts';
import { PackFilesCard } from './pack-files.tsx';

/** The id of the puzzle that the editor has just saved, for the list to confirm. */
export const justSaved = signal('');

export function PackPage({ api }: { api: PackApi }): JSX.Element {
  const { value: first, error } = useFetched(api.list);
  const [latest, setLatest] = useState<PackListing>();
  const removal = useAction();
  useEffect(
    () => () => {
      justSaved.value = '';
    },
    [],
  );
  const listing = latest ?? first;
  if (error) return <p role="alert">{error}</p>;
  if (!listing) return <p class="muted late">{t('loading')}</p>;

  const { name, puzzles, duels } = listing;
  const refresh = async (): Promise<void> => setLatest(await api.list());
  const addressOf = (draft: DraftName): string => `${api.home}/${pathOf(draft)}`;
  const start = (example?: Example): void =>
    navigate(addressOf(newDraftName()) + (example ? `/${example}` : ''));
  const remove = (id: string): void =>
    removal.run(async () => {
      await api.remove(id);
      dropDraft(api.course, { kind: 'edit', id });
      await refresh();
    });
  const drafts = draftsOf(api.course);
  const saved = puzzles.find(({ id }) => id === justSaved.value);

  return (
    <div class="stack pack-page">
      <p class="muted">{puzzles.length ? t('lead', { name }) : t('lead-empty')}</p>
      <p class="row">
        <button type="button" class="primary" onClick={() => start()}>
          {t('write')}
        </button>
        <span class="muted">{t('from-example')}</span>
        {EXAMPLES.map((example) => (
          <button type="button" class="small" onClick={() => start(example)}>
            {t('example', { example })}
          </button>
        ))}
      </p>
      {removal.error}
      {saved && (
        <p role="status">
          <b class="right">{t('just-saved', { title: saved.title })}</b>
        </p>
      )}
      {drafts.length > 0 && (
        <section class="card">
          <h2>{t('drafts')}</h2>
          <ul>
            {drafts.map((draft) => {
              const title = draft.title.trim() || t('untitled');
              return (
                <li key={pathOf(draft)} class="row">
                  <p class="grows">
                    <bdi>{title}</bdi> {draft.kind === 'edit' && <span class="tag">{t('has-changes')}</span>}
                  </p>
                  <a class="button small" href={addressOf(draft)} aria-label={t('continue-draft', { title })}>
                    {t('continue')}
                  </a>
                </li>
              );
            })}
          </ul>
        </section>
      )}
      {puzzles.length > 0 && (
        <section class="card">
          <h2>{t('saved-list', { count: puzzles.length })}</h2>
          <ul>
            {puzzles.map(({ id, title, tier, concepts, paths }) => (
              <li key={id} class="row">
                <p class="grows">
                  <b>
                    <bdi>{title}</bdi>
                  </b>
                  <small class="muted">
                    <code>{paths.join(' ')}</code> ·{' '}
                    {t('about', { tier, concepts: listOf(concepts.map(conceptName), 'unit') })}
                  </small>
                </p>
                <a
                  class="button small"
                  href={addressOf({ kind: 'edit', id })}
                  aria-label={t('edit-puzzle', { title })}
                >
                  {t('edit')}
                </a>
                <ConfirmButton
                  class="small"
                  action={t('delete')}
                  warning={t('delete-warning', { title })}
                  onConfirm={() => remove(id)}
                />
              </li>
            ))}
          </ul>
        </section>
      )}
      {duels.length > 0 && (
        <section class="card">
          <h2>{t('duel-list', { count: duels.length })}</h2>
          <ul>
            {duels.map(({ id, title }) => (
              <li key={id} class="row">
                <b class="grows">
                  <bdi>{title}</bdi>
                </b>
                <ConfirmButton
                  class="small"
                  action={t('delete')}
                  warning={t('delete-warning', { title })}
                  onConfirm={() => removal.run(() => api.removeDuel(id).then(refresh))}
                />
              </li>
            ))}
          </ul>
        </section>
      )}
      <PackFilesCard api={api} isEmpty={!puzzles.length && !duels.length} onAdded={refresh} />
    </div>
  );
}
