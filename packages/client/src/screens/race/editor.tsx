import { LIMITS } from '@mergerace/shared/match/settings';
import type { View } from '@mergerace/shared/match/view';
import type { Lines } from '@mergerace/shared/merge/lines';
import { type Chunk, chunksOf } from '@mergerace/shared/merge/merge';
import { applyPick } from '@mergerace/shared/merge/resolution';
import { languageOf } from '@mergerace/shared/puzzle/language';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { sheetOf } from '../../board/sheet.ts';
import type { CodeEditor } from '../../code/code-editor.ts';
import { parserFor } from '../../code/syntax.ts';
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

/** The current chunk in a code editor, between the lines of RESULT that surround it. */
export function Editor({ view, draft, held, onSubmit }: Props): JSX.Element {
  const { puzzle } = view;
  const index = view.current ?? 0;
  const chunk = chunksOf(puzzle.regions)[index] as Chunk;
  const { lines, proposal } = view.chunks[index] ?? {};
  const starts: [string, Lines][] =
    puzzle.kind === 'broken'
      ? [["git's merge", proposal ?? []]]
      : [
          ['Local', chunk.local],
          ['Remote', chunk.remote],
          ['Both', applyPick(chunk, 'both-local-first')],
        ];
  const text = draft.text ?? (lines ?? proposal ?? chunk.local).join('\n');
  const tooLong = text.length > LIMITS.typedText;

  const cancel = (): void => draft.update({ open: false });
  const submit = (): void => {
    if (held || tooLong) return;
    draft.update({ open: false });
    onSubmit(text);
  };
  const latest = useRef({ submit, cancel, draft, text });
  latest.current = { submit, cancel, draft, text };

  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<CodeEditor | undefined>(undefined);
  const { value: library, error } = useFetched(() => import('../../code/code-editor.ts'));
  const language = languageOf(puzzle.path);
  const parser = parserFor(language);
  useLayoutEffect(() => {
    editor.current = library?.createEditor({
      parent: host.current as HTMLElement,
      text: latest.current.text,
      parser,
      isJavaScript: language === 'javascript',
      onChange: (typed) => latest.current.draft.update({ text: typed }),
      onSubmit: () => latest.current.submit(),
      onCancel: () => latest.current.cancel(),
    });
    host.current?.scrollIntoView({ block: puzzle.kind === 'broken' ? 'start' : 'center' });
    return () => editor.current?.destroy();
  }, [library, parser, language, puzzle.kind]);

  const sheet = puzzle.kind === 'broken' ? [] : sheetOf(view, true);
  const at = sheet.findIndex((block) => block.chunk?.index === index);
  const around = (blocks: typeof sheet) => {
    const shown = blocks.flatMap(({ result, chunk }) =>
      chunk && !chunk.filled ? [`  ⋯ conflict ${chunk.index + 1}`] : result,
    );
    return shown.length > 0 && <Code lines={shown} path={puzzle.path} />;
  };

  return (
    <div class="cover editor">
      <div class="row">
        <span class="muted">Start from</span>
        {starts.map(([name, start]) => (
          <button type="button" class="small" onClick={() => editor.current?.setText(start.join('\n'))}>
            {name}
          </button>
        ))}
      </div>
      <div class="text">
        {around(sheet.slice(0, Math.max(at, 0)))}
        <div ref={host} class="code typed">
          {error && <p class="error">The editor could not be loaded. Reload the page: your place is kept.</p>}
        </div>
        {around(sheet.slice(at + 1))}
      </div>
      {tooLong && (
        <p class="error" role="alert">
          A resolution may have at most {LIMITS.typedText.toLocaleString('en')} characters.
        </p>
      )}
      <div class="row">
        <button type="button" class="primary" aria-disabled={held || tooLong} onClick={submit}>
          Submit <KeyCap name="Ctrl+Enter" />
        </button>
        <button type="button" onClick={cancel}>
          Cancel <KeyCap name="Esc" />
        </button>
      </div>
    </div>
  );
}
