import { LIMITS } from '@mergerace/shared/limits';
import type { ClassOptions } from '@mergerace/shared/protocol/catalog';
import { isInText } from '@mergerace/shared/puzzle/puzzle';
import type { PuzzleView } from '@mergerace/shared/puzzle/view';
import { chunksIn, viewAt } from '@mergerace/shared/puzzle/view';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TEACH } from '../../i18n/host.ts';
import { request } from '../../session/api.ts';
import { Dialog } from '../parts/dialog.tsx';
import { FileSides } from '../parts/file-sides.tsx';
import { ChunkSides } from '../parts/sides.tsx';
import { toggled } from '../parts/toggled.ts';
import { useFetched } from '../parts/use-fetched.ts';
import { conceptName } from '../parts/words.ts';

const { t } = TEACH;

interface Props {
  pack: ClassOptions['packs'][number];
  offer: { secret: string; path: string };
  chosen: string[];
  onChange: (ids: string[]) => void;
  onClose: () => void;
}

export function PuzzlePicker({ pack, offer, chosen, onChange, onClose }: Props): JSX.Element {
  const [search, setSearch] = useState('');
  const [shown, show] = useState(chosen[0] ?? pack.puzzles[0]?.id ?? '');
  // Those chosen at the start come first, and stay put as boxes are ticked.
  const [ordered] = useState(() =>
    pack.puzzles.toSorted(
      (a, b) => Number(chosen.includes(b.id)) - Number(chosen.includes(a.id)) || a.tier - b.tier,
    ),
  );
  const rows = ordered
    .map((puzzle) => ({
      ...puzzle,
      about: `${t('tier', { tier: puzzle.tier })} · ${puzzle.concepts.map(conceptName).join(', ')}`,
    }))
    .filter(({ title, about }) => `${title} ${about}`.toLowerCase().includes(search.toLowerCase()));
  const path = `${offer.path}/${encodeURIComponent(pack.id)}/${encodeURIComponent(shown)}`;

  return (
    <Dialog wide title={t('picker', { count: chosen.length })} onClose={onClose}>
      <div class="picker">
        <div>
          <input
            type="search"
            aria-label={t('search')}
            placeholder={t('search-by')}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
          <ul>
            {rows.map(({ id, title, about }) => (
              <li key={id}>
                <input
                  type="checkbox"
                  aria-label={t('include', { title })}
                  checked={chosen.includes(id)}
                  disabled={!chosen.includes(id) && chosen.length >= LIMITS.length}
                  onChange={() => onChange(toggled(chosen, id))}
                />
                <button type="button" aria-pressed={id === shown} onClick={() => show(id)}>
                  {title} <span class="muted">{about}</span>
                </button>
              </li>
            ))}
          </ul>
        </div>
        <Preview key={shown} load={() => request<PuzzleView>(path, undefined, offer)} />
      </div>
    </Dialog>
  );
}

function Preview({ load }: { load: () => Promise<PuzzleView> }): JSX.Element {
  const { value: puzzle, error } = useFetched(load);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
    <section class="stack preview" aria-label={t('preview')} tabIndex={0}>
      {error && <p class="error">{error}</p>}
      {puzzle && <code class="muted">{puzzle.path}</code>}
      {puzzle &&
        chunksIn(puzzle).map((chunk, index) => {
          const place = puzzle.places?.[index];
          return place && !isInText(place.kind) ? (
            <FileSides place={place} />
          ) : (
            <ChunkSides puzzle={viewAt(puzzle, index)} versions={chunk} />
          );
        })}
    </section>
  );
}
