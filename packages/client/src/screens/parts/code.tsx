import type { Lines } from '@mergerace/shared/merge/lines';
import { languageOf } from '@mergerace/shared/puzzle/language';
import type { JSX } from 'preact';
import { highlight, parserFor } from '../../code/syntax.ts';

export function Code({ lines, path }: { lines: Lines; path: string }): JSX.Element {
  if (!lines.length) return <pre class="code empty">no lines</pre>;
  return (
    <pre class="code">
      {highlight(lines, parserFor(languageOf(path))).map((spans) => (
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
  const marked = lines.map((line) => {
    const marker = (part || line.startsWith('<')) && PART_AFTER[line.slice(0, 7)];
    const kind = marker ? `marker ${marker}` : part;
    if (marker) part = line.startsWith('>') ? '' : marker;
    return <span class={`line ${kind}`}>{`${line}\n`}</span>;
  });
  return <pre class="code marked">{marked}</pre>;
}
