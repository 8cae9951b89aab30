import type { Lines } from '@mergerace/shared/merge/lines';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { printable } from '../../code/printable.ts';
import { highlight, parserFor } from '../../code/syntax.ts';

export function Code({ lines, path }: { lines: Lines; path: string }): JSX.Element {
  const parser = parserFor(path);
  const coloured = useMemo(() => highlight(printable(lines), parser), [lines.join('\n'), parser]);
  if (!lines.length) return <pre class="code empty">no lines</pre>;
  return (
    <pre class="code">
      {coloured.map((spans) => (
        <span class="line">
          {spans.map(({ text, token }) => (
            <span class={token}>{text}</span>
          ))}
          {'\n'}
        </span>
      ))}
    </pre>
  );
}

const PART_AFTER: Record<string, string> = {
  '<<<<<<<': 'local',
  '|||||||': 'base',
  '=======': 'remote',
  '>>>>>>>': 'remote',
};

/** Plain text, with the parts between conflict markers in their sides' colours. */
export function MarkedText({ lines }: { lines: Lines }): JSX.Element {
  let part = '';
  const marked = printable(lines).map((line) => {
    const marker = (part || line.startsWith('<')) && PART_AFTER[line.slice(0, 7)];
    const kind = marker ? `marker ${marker}` : part;
    if (marker) part = line.startsWith('>') ? '' : marker;
    return <span class={`line ${kind}`}>{`${line}\n`}</span>;
  });
  return <pre class="code marked">{marked}</pre>;
}
