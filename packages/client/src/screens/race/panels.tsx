import type { View } from '@mergerace/shared/match/view';
import { withMarkers } from '@mergerace/shared/merge/markers';
import { merge } from '@mergerace/shared/merge/merge';
import { languageOf } from '@mergerace/shared/puzzle/language';
import { describeStop } from '@mergerace/shared/puzzle/operation';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Panels as Drawing } from '../../board/panels.ts';
import { type Block, PANELS, type PanelName, sheetOf } from '../../board/sheet.ts';
import { parserFor } from '../../code/syntax.ts';
import { MarkedText } from '../parts/code.tsx';
import { board, loadedBoard } from './board.ts';
import { useKeys } from './keys.ts';

const SCROLL_ROWS: Record<string, number> = { ArrowUp: -2, ArrowDown: 2, PageUp: -10, PageDown: 10 };

interface Props {
  view: View;
  rejected: boolean;
  showBase: boolean;
  showMarkers: boolean;
  /** Covers RESULT. */
  editor: ComponentChildren;
}

export function Panels({ view, rejected, showBase, showMarkers, editor }: Props): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const drawing = useRef<Drawing | null>(null);
  const loaded = loadedBoard();
  const parser = parserFor(languageOf(view.puzzle.path));
  const sheet = useMemo(() => sheetOf(view, rejected), [view, rejected]);

  useLayoutEffect(() => {
    drawing.current = loaded && new loaded.Panels(loaded.surfaces.panels, host.current as HTMLElement);
    return () => drawing.current?.destroy();
  }, [loaded]);
  useLayoutEffect(() => {
    const revealed = view.chunks.findIndex(({ status }) => status === 'revealed');
    const focus = view.current ?? (revealed >= 0 ? revealed : (view.judged ?? 0));
    drawing.current?.show({
      key: view.pr,
      sheet,
      parser,
      merged: view.stage !== 'merge',
      current: view.current,
      focus,
    });
  }, [loaded, view, sheet, parser]);
  useKeys((key) => {
    const rows = SCROLL_ROWS[key];
    if (!rows || document.activeElement?.closest('.viewport, .cover, .details')) return false;
    drawing.current?.scrollBy(rows);
    return true;
  });

  const cover = editor || (showMarkers && <Markers view={view} />);
  const looks = [
    showBase && 'with-base',
    cover && 'covered',
    editor && 'editing',
    board.value === 'failed' && 'plain',
  ];
  return (
    <div ref={host} class={`panels ${looks.filter(Boolean).join(' ')}`}>
      {PANELS.map((name) => (
        <section key={name} class={`panel ${name}`} aria-label={name.toUpperCase()}>
          <Heading name={name} view={view} />
          <div class="body">
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
            <div class="viewport" data-viewport={name} tabIndex={0}>
              <Copy name={name} sheet={sheet} current={view.current} />
            </div>
            {name === 'result' && cover}
          </div>
        </section>
      ))}
    </div>
  );
}

function Heading({ name, view: { puzzle, chunks, stage } }: { name: PanelName; view: View }): JSX.Element {
  const resolved = chunks.filter(({ status }) => status !== 'unresolved' && status !== 'wrong').length;
  const [note, message] =
    name === 'base'
      ? ['common ancestor', 'The file before either change']
      : name === 'result'
        ? [
            stage !== 'merge' && puzzle.kind === 'conflict' ? `${resolved} of ${chunks.length} resolved` : '',
            'What gets committed',
          ]
        : [`${puzzle[name].branch} (${describeStop(puzzle).roles[name]})`, puzzle[name].message];
  return (
    <header>
      <h2>
        {name.toUpperCase()} <span class="note">{note}</span>
      </h2>
      <p class="message">{message}</p>
    </header>
  );
}

/** The panel's text for a screen reader. It also gives the viewport its height. */
function Copy({
  name,
  sheet,
  current,
}: {
  name: PanelName;
  sheet: readonly Block[];
  current: number | null;
}): JSX.Element {
  return (
    <div class="copy">
      {sheet.map(({ chunk, [name]: lines }) =>
        chunk ? (
          <div data-chunk={chunk.index} aria-current={chunk.index === current}>
            <h3>
              Conflict {chunk.index + 1}, {chunk.index === current ? 'current' : chunk.status}
            </h3>
            <pre>{lines.join('\n')}</pre>
            <p>{lines.length ? '' : 'No lines. '}End of conflict.</p>
          </div>
        ) : (
          lines.length > 0 && <pre>{lines.join('\n')}</pre>
        ),
      )}
    </div>
  );
}

function Markers({ view: { puzzle, current } }: { view: View }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const start = box.current?.querySelectorAll<HTMLElement>('.marker.local')[current ?? 0];
    box.current?.scrollTo(0, (start?.offsetTop ?? 0) - 70);
  }, [current, puzzle]);
  const [whole] = puzzle.regions;
  const regions = puzzle.kind === 'broken' && whole ? merge(whole) : puzzle.regions;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
    <div ref={box} class="cover" tabIndex={0}>
      <p class="muted caption">As git writes it, in the diff3 style</p>
      <MarkedText lines={withMarkers(regions, describeStop(puzzle).labels)} />
    </div>
  );
}
