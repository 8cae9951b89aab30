import { LIMITS } from '@mergerace/shared/limits';
import type { View } from '@mergerace/shared/match/view';
import { indentOf, type Lines } from '@mergerace/shared/merge/lines';
import { applyPick } from '@mergerace/shared/merge/resolution';
import { chunkIn } from '@mergerace/shared/puzzle/view';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Block, blocksOf } from '../../board/blocks.ts';
import type { CodeEditor } from '../../code/code-editor.ts';
import { parserFor, shownLanguageOf } from '../../code/syntax.ts';
import { t as common } from '../../i18n/common.ts';
import { t } from '../../i18n/race.ts';
import { Code } from '../parts/code.tsx';
import { KeyCap } from '../parts/key-cap.tsx';
import { useFetched } from '../parts/use-fetched.ts';
import type { Draft } from './draft.ts';

interface Props {
  view: View;
  draft: Draft;
  held: boolean;
  onSubmit: (text: string) => void;
}

/** Lines of RESULT shown on each side of the editor. */
const AROUND = 40;

/** The current chunk in a code editor, between the lines of RESULT that surround it. */
export function Editor({ view, draft, held, onSubmit }: Props): JSX.Element {
  const { puzzle } = view;
  const index = view.current ?? 0;
  const chunk = chunkIn(puzzle, index);
  const { lines, proposal } = view.chunks[index] ?? {};
  const starts: [string, Lines][] =
    puzzle.kind === 'broken'
      ? [[t('start-merge'), proposal ?? []]]
      : [
          [common('local'), chunk.local],
          [common('remote'), chunk.remote],
          [t('start-both'), applyPick(chunk, 'both-local-first')],
        ];
  const language = shownLanguageOf(puzzle.path);
  // Where indentation is meaning, an empty side still starts at the chunk's depth.
  const depth =
    language.opensBlock && [chunk.local, chunk.remote, chunk.base].flat().find((line) => line.trim());
  const startFrom = (start: Lines): string => start.join('\n') || indentOf(depth ?? '');
  const text = draft.text ?? startFrom(lines ?? proposal ?? chunk.local);
  const tooLong = text.length >= LIMITS.typedText;

  const cancel = (): void => draft.update({ open: false });
  const submit = (): void => {
    if (held || tooLong) return;
    draft.update({ submittedAt: view.step });
    // Every line that the editor shows is a line, even an empty last one.
    onSubmit(text === startFrom([]) ? '' : text && `${text}\n`);
  };
  const latest = useRef({ submit, cancel, draft, text });
  latest.current = { submit, cancel, draft, text };

  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<CodeEditor | undefined>(undefined);
  const { value: library, error } = useFetched(() => import('../../code/code-editor.ts'));
  const parser = parserFor(puzzle.path);
  useLayoutEffect(() => {
    editor.current = library?.createEditor({
      parent: host.current as HTMLElement,
      text: latest.current.text,
      label: t('editor'),
      parser,
      language,
      onChange: (typed) => latest.current.draft.update({ text: typed }),
      onSubmit: () => latest.current.submit(),
      onCancel: () => latest.current.cancel(),
    });
    const { offsetTop, offsetHeight, parentElement: box } = host.current as HTMLElement;
    box?.scrollTo(0, offsetTop - Math.max(0, (box.clientHeight - offsetHeight) / 2));
    return () => editor.current?.destroy();
  }, [library, parser, language]);

  const blocks = puzzle.kind === 'broken' ? [] : blocksOf(view, true);
  const at = blocks.findIndex((block) => block.chunk?.index === index);
  const linesOf = (part: Block[]): Lines =>
    part.flatMap(({ result, chunk }) =>
      chunk && !chunk.filled ? [`  ${t('other-conflict', { number: chunk.index + 1 })}`] : result,
    );
  const above = linesOf(blocks.slice(0, Math.max(at, 0)));
  const below = linesOf(blocks.slice(at + 1));

  return (
    <div class="cover editor">
      <div class="row starts">
        <span class="muted">{t('start-from')}</span>
        {starts.map(([name, start]) => (
          <button type="button" class="small" onClick={() => editor.current?.setText(startFrom(start))}>
            {name}
          </button>
        ))}
      </div>
      <div class="text">
        {above.length > 0 && <Code lines={above.slice(-AROUND)} path={puzzle.path} />}
        <div ref={host} class="code typed" />
        {error && <p class="error">{t('editor-missing')}</p>}
        {below.length > 0 && <Code lines={below.slice(0, AROUND)} path={puzzle.path} />}
      </div>
      {tooLong && (
        <p class="error" role="alert">
          {t('too-long', { limit: LIMITS.typedText })}
        </p>
      )}
      <div class="row">
        <button type="button" class="primary" aria-disabled={held || tooLong} onClick={submit}>
          {t('submit')} <KeyCap name="Ctrl+Enter" />
        </button>
        <button type="button" onClick={cancel}>
          {common('cancel')} <KeyCap name="Esc" />
        </button>
      </div>
    </div>
  );
}
