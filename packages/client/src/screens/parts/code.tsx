import type { Lines } from '@mergerace/shared/merge/lines';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { hangingIndent } from '../../code/hanging.ts';
import { markedParts } from '../../code/marked-parts.ts';
import { printable } from '../../code/printable.ts';
import { highlight, parserFor } from '../../code/syntax.ts';
import { t } from '../../i18n/common.ts';

function Line({
  text,
  kind = '',
  children,
}: {
  text: string;
  kind?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <span class={`line ${kind}`} style={{ textIndent: hangingIndent(text) }}>
      {children}
      {'\n'}
    </span>
  );
}

export function Code({ lines, path }: { lines: Lines; path: string }): JSX.Element {
  const parser = parserFor(path);
  const coloured = useMemo(() => {
    const shown = printable(lines);
    return highlight(shown, parser).map((spans, index) => (
      <Line text={shown[index] ?? ''}>
        {spans.map(({ text, token }) => (
          <span class={token}>{text}</span>
        ))}
      </Line>
    ));
  }, [lines.length, lines.join('\n'), parser]);
  return lines.length ? <pre class="code">{coloured}</pre> : <pre class="code empty">{t('no-lines')}</pre>;
}

/** Plain text, with the parts between conflict markers in their sides' colours. */
export function MarkedText({ lines }: { lines: Lines }): JSX.Element {
  const shown = printable(lines);
  const parts = markedParts(shown);
  const marked = shown.map((line, index) => (
    <Line text={line} kind={parts[index]}>
      {line}
    </Line>
  ));
  return <pre class="code marked">{marked}</pre>;
}
