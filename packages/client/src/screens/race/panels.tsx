import { byIdentity } from '@mergerace/shared/by-identity';
import type { View } from '@mergerace/shared/match/view';
import type { Lines } from '@mergerace/shared/merge/lines';
import { isNotebook } from '@mergerace/shared/merge/notebook';
import type { PuzzleView } from '@mergerace/shared/puzzle/view';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { type Block, blocksOf, fold, PANELS, type PanelName } from '../../board/blocks.ts';
import type { Panels as Drawing } from '../../board/panels.ts';
import { parserFor } from '../../code/syntax.ts';
import { t } from '../../i18n/race.ts';
import { basisName, sideRole, versionName } from '../parts/words.ts';
import { board, loadedBoard } from './board.ts';
import { FoldButton, type Folds, useFolds } from './folds.tsx';
import { useKeys } from './keys.ts';
import { Markers } from './markers.tsx';

const SCROLL_ROWS: Record<string, number> = { ArrowUp: -2, ArrowDown: 2, PageUp: -10, PageDown: 10 };

export interface PanelsProps {
  view: View;
  rejected: boolean;
  showBase: boolean;
  showMarkers: boolean;
  /** Covers RESULT. */
  editor: ComponentChildren;
  /** Of one file among several. */
  file?: {
    /** Another file has another. */
    id: object;
    notes: Partial<Record<PanelName, string>>;
    /** Takes the place of each panel's lines. */
    story?: (panel: PanelName) => ComponentChildren;
  };
}

export function Panels({ view, rejected, showBase, showMarkers, editor, file }: PanelsProps): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const drawing = useRef<Drawing | null>(null);
  const loaded = loadedBoard();
  // Each view brings the puzzle anew. Keeping the first copy keeps all that was worked out from it.
  const key = file?.id ?? view.pr;
  const puzzle = useMemo(() => view.puzzle, [key]);
  const parser = parserFor(puzzle.path);
  const blocks = useMemo(() => blocksOf({ ...view, puzzle }, rejected), [view, rejected]);
  const folds = useFolds(key, blocks);
  const { opened } = folds;
  // A rival's move renders this again, and must not cost a walk over the file.
  const texts = useMemo(() => {
    const shown = fold(blocks, opened);
    return PANELS.map((name) => (
      <PanelText name={name} blocks={shown} current={view.current} folds={folds} />
    ));
  }, [blocks, opened]);

  useLayoutEffect(() => {
    drawing.current = loaded && new loaded.Panels(loaded.surfaces.panels, host.current as HTMLElement);
    return () => drawing.current?.destroy();
  }, [loaded]);
  useLayoutEffect(() => {
    const revealed = view.chunks.findIndex(({ status }) => status === 'revealed');
    const focus = view.current ?? (revealed >= 0 ? revealed : (view.judged ?? 0));
    drawing.current?.show({
      key,
      blocks,
      hasCells: isNotebook(puzzle.path),
      opened,
      parser,
      merged: view.stage !== 'merge',
      current: view.current,
      focus,
    });
  }, [loaded, view, blocks, opened, parser]);
  useKeys((key, repeat) => {
    if (key === 'U' && !repeat) folds.toggleAll();
    const rows = SCROLL_ROWS[key];
    if (!rows || document.activeElement?.closest('.viewport, .cover, .details')) return false;
    drawing.current?.scrollBy(rows);
    return true;
  });

  const cover =
    editor || (showMarkers && !file?.story && <Markers view={{ ...view, puzzle }} folds={folds} />);
  const isProposed = view.stage === 'resolve' && view.chunks[view.current ?? 0]?.proposal && !rejected;
  const isPicking =
    puzzle.kind === 'conflict' && (view.stage === 'merge' || view.current !== null) && !isProposed;
  const looks = [
    showBase && 'with-base',
    cover && 'covered',
    editor && 'editing',
    file?.story ? 'stories' : isPicking && 'picking',
    board.value === 'failed' && 'undrawn',
  ];
  return (
    <div ref={host} class={`panels ${looks.filter(Boolean).join(' ')}`}>
      {PANELS.map((name, index) => (
        <section key={name} class={`panel ${name}`} aria-label={versionName(name)}>
          <Heading
            name={name}
            view={view}
            showsMarkers={Boolean(cover) && !editor}
            fileNote={file?.notes[name]}
          />
          <div class="body">
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
            <div class="viewport" data-viewport={name} tabIndex={0}>
              {texts[index]}
            </div>
            {file?.story?.(name)}
            {name === 'result' && cover}
          </div>
        </section>
      ))}
    </div>
  );
}

function Heading({
  name,
  view,
  showsMarkers,
  fileNote,
}: {
  name: PanelName;
  view: View;
  showsMarkers: boolean;
  fileNote: string | undefined;
}): JSX.Element {
  const { puzzle, chunks, stage } = view;
  const resolved = chunks.filter(({ status, lines }) =>
    status === 'unresolved' ? lines : status !== 'wrong',
  ).length;
  const [note, message] =
    name === 'base'
      ? [t('base-note'), t('base-message')]
      : name === 'result'
        ? [
            stage !== 'merge' && puzzle.kind === 'conflict' && chunks.length
              ? t('resolved', { resolved, count: chunks.length })
              : '',
            showsMarkers ? t('markers-message') : basisName(puzzle),
          ]
        : [sideRole(puzzle, name), puzzle[name].message];
  return (
    <header>
      <h2>
        {versionName(name)}{' '}
        <span class="note">{[note, ...lineEnds(puzzle, name), fileNote].filter(Boolean).join(' · ')}</span>
      </h2>{' '}
      <p class="message">{message}</p>
    </header>
  );
}

/** What an editor's status bar would say, since the rows cannot show it. */
function lineEnds({ endings }: PuzzleView, name: PanelName): string[] {
  if (!endings || name === 'result') return [];
  return [endings.crlf && t('crlf'), endings.unterminated.includes(name) && t('no-last-newline')].filter(
    (words) => words !== false,
  );
}

interface PanelTextProps {
  name: PanelName;
  blocks: readonly Block[];
  current: number | null;
  folds: Folds;
}

/** The panel's text for a screen reader, and its folds' buttons. It also gives the viewport its height. */
function PanelText({ name, blocks, current, folds }: PanelTextProps): JSX.Element {
  return (
    <div class="copy">
      {blocks.map((block) => {
        const { index, chunk, hidden, [name]: lines } = block;
        if (hidden) {
          const hasLines = hidden.some((inner) => inner[name].length);
          return (
            hasLines && <FoldButton key={`fold ${block.fold}`} block={block} panel={name} folds={folds} />
          );
        }
        return chunk ? (
          <div key={index} data-chunk={chunk.index} aria-current={chunk.index === current}>
            <h3>
              {t('chunk-start', {
                number: chunk.index + 1,
                status: chunk.index === current ? 'current' : chunk.status,
              })}
            </h3>
            <pre>{textOf(lines)}</pre>
            <p>{t('chunk-end', { lines: lines.length })}</p>
          </div>
        ) : (
          lines.length > 0 && (
            <pre key={index} class={block.fold === null ? '' : 'distant'}>
              {textOf(lines)}
            </pre>
          )
        );
      })}
    </div>
  );
}

const textOf = byIdentity((lines: Lines) => lines.join('\n'));
