import { mergeTexts } from '@mergerace/shared/duel/attempts';
import { causesOf, distanceIn } from '@mergerace/shared/duel/causes';
import type { LookBack } from '@mergerace/shared/duel/view';
import { withMarkers } from '@mergerace/shared/merge/markers';
import type { JSX } from 'preact';
import { t } from '../../i18n/duel.ts';
import { MarkedText } from '../parts/code.tsx';

/** Each chunk as git wrote it, with its cause. For a clean merge, why there was none. */
export function Causes({ round: { base, sides, clean } }: { round: LookBack }): JSX.Element {
  const [local, remote] = sides;
  if (!local.change || !remote.change) return <p class="muted">{t('no-merge')}</p>;
  const regions = mergeTexts(base, local.change.text, remote.change.text);
  const causes = causesOf(regions);
  const labels = { local: local.branch, base: 'base', remote: remote.branch };
  if (!causes.length)
    return (
      <p>
        {t('why-clean', { distance: distanceIn(regions) ?? 0 })}{' '}
        {clean && t(clean.passed ? 'why-clean-passed' : 'why-clean-broken')}
      </p>
    );
  return (
    <ol class="causes">
      {causes.map(({ chunk, cause, line }) => (
        <li>
          <p>{t(`cause-${cause}`, { line })}</p>
          <MarkedText lines={withMarkers([chunk], labels)} />
        </li>
      ))}
    </ol>
  );
}
