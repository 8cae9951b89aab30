import { diff } from '@mergerace/shared/merge/diff';
import type { Lines } from '@mergerace/shared/merge/lines';
import type { JSX } from 'preact';
import { printable } from '../../code/printable.ts';
import { t } from '../../i18n/whole.ts';
import { changed } from './difference.tsx';

/** Changed lines past this many in one place are counted, and not shown. */
const MOST_CHANGED = 60;

/** What became of a text, with `near` unchanged lines on each side of a change. */
export function Change({ before, after, near }: { before: Lines; after: Lines; near: number }): JSX.Element {
  const [old, now] = [printable(before), printable(after)];
  const plain = (lines: Lines): JSX.Element[] =>
    lines.map((line) => <span class="line">{`  ${line}\n`}</span>);
  const more = (count: number): JSX.Element[] =>
    count > 0 ? [<span class="line muted">{`${t('more-lines', { count })}\n`}</span>] : [];
  const between = (lines: Lines, head: number, tail: number): JSX.Element[] =>
    lines.length <= head + tail + 1
      ? plain(lines)
      : [
          ...plain(lines.slice(0, head)),
          ...more(lines.length - head - tail),
          ...plain(lines.slice(lines.length - tail)),
        ];

  const rows: JSX.Element[] = [];
  let shown = 0;
  for (const { from, to, afterFrom, afterTo } of diff(old, now)) {
    const [removed, added] = [
      old.slice(from, to).slice(0, MOST_CHANGED),
      now.slice(afterFrom, afterTo).slice(0, MOST_CHANGED),
    ];
    rows.push(...between(now.slice(shown, afterFrom), rows.length && near, near));
    rows.push(...changed('del', removed, added), ...more(to - from - MOST_CHANGED));
    rows.push(...changed('ins', added, removed), ...more(afterTo - afterFrom - MOST_CHANGED));
    shown = afterTo;
  }
  rows.push(...between(now.slice(shown), near, 0));
  return (
    <div class="difference">
      <pre class="code">{rows}</pre>
    </div>
  );
}
