import { withMarkers } from '@mergerace/shared/merge/markers';
import { chunksOf, type Region, SIDES } from '@mergerace/shared/merge/merge';
import { describeStop } from '@mergerace/shared/puzzle/operation';
import type { JSX } from 'preact';
import { t } from '../../i18n/authoring.ts';
import { MarkedText } from '../parts/code.tsx';
import { Problems } from './fields.tsx';
import type { Form } from './form.ts';

/** The merged file with git's markers, which follows the versions as they are typed. */
export function Conflict({ form, regions }: { form: Form; regions: Region[] }): JSX.Element {
  const { draft } = form;
  const isBegun = SIDES.some((side) => draft[side].text !== draft.base);
  return (
    <section class="card stack conflict">
      <header class="row">
        <h3>{t('conflict')}</h3>
        {isBegun && <span class="tag">{t('chunk-count', { count: chunksOf(regions).length })}</span>}
      </header>
      <Problems form={form} at={['conflict']} />
      {isBegun ? (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
        <section class="merged" tabIndex={0} aria-label={t('conflict')}>
          <MarkedText lines={withMarkers(regions, describeStop(draft).labels)} />
        </section>
      ) : (
        <p class="muted">{t('conflict-to-come')}</p>
      )}
    </section>
  );
}
