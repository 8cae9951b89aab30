import { indentOf, type Lines } from '@mergerace/shared/merge/lines';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { printable } from '../../code/printable.ts';
import { highlight, parserFor } from '../../code/syntax.ts';
import { t } from '../../i18n/common.ts';

/** A long line goes on under its own start, and not at the margin. */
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
    <span class={`line ${kind}`} style={{ textIndent: `min(${indentOf(text).length + 2}ch, 30%) hanging` }}>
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

/** Each marker, the parts that it can follow, and the part that it begins. */
const MARKERS: [marker: RegExp, follows: string[], begins: string][] = [
  [/^<{7} /, [''], 'local'],
  [/^\|{7} /, ['local'], 'base'],
  [/^={7}$/, ['local', 'base'], 'remote'],
  [/^>{7} /, ['remote'], ''],
];

/** Plain text, with the parts between conflict markers in their sides' colours. */
export function MarkedText({ lines }: { lines: Lines }): JSX.Element {
  let part = '';
  const marked = printable(lines).map((line) => {
    const begins = MARKERS.find(([marker, follows]) => follows.includes(part) && marker.test(line))?.[2];
    const kind = begins === undefined ? part : `marker ${begins || part}`;
    part = begins ?? part;
    return (
      <Line text={line} kind={kind}>
        {line}
      </Line>
    );
  });
  return <pre class="code marked">{marked}</pre>;
}
