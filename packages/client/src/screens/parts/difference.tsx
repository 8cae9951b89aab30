import { diff } from '@mergerace/shared/merge/diff';
import type { Lines } from '@mergerace/shared/merge/lines';
import { squeezeLines } from '@mergerace/shared/puzzle/whitespace';
import type { JSX } from 'preact';
import { printable } from '../../code/printable.ts';
import { wordMarks } from '../../code/word-marks.ts';
import { t } from '../../i18n/common.ts';

interface Props {
  yours: Lines;
  committed: Lines;
  path: string;
}

/** The player's lines against the recorded ones. Whitespace that the verdict ignores is ignored here too. */
export function Difference({ yours, committed, path }: Props): JSX.Element {
  const withoutBlanks = (lines: Lines): Lines => printable(lines).filter((line) => line.trim());
  const [mine, theirs] = [withoutBlanks(yours), withoutBlanks(committed)];
  const rows: JSX.Element[] = [];
  let shown = 0;
  const keepUntil = (end?: number): void => {
    rows.push(...theirs.slice(shown, end).map((line) => <span class="line">{`  ${line}\n`}</span>));
  };
  for (const { from, to, afterFrom, afterTo } of diff(squeezeLines(path, mine), squeezeLines(path, theirs))) {
    const [removed, added] = [mine.slice(from, to), theirs.slice(afterFrom, afterTo)];
    keepUntil(afterFrom);
    rows.push(...changed('del', removed, added), ...changed('ins', added, removed));
    shown = afterTo;
  }
  keepUntil();
  return (
    <figure class="difference">
      <figcaption>
        <span class="wrong">{t('only-yours')}</span> <span class="right">{t('only-committed')}</span>
      </figcaption>
      <pre class="code">{rows}</pre>
    </figure>
  );
}

export function changed(Tag: 'del' | 'ins', lines: Lines, others: Lines): JSX.Element[] {
  const marks = others.length ? wordMarks(others, lines) : [];
  return lines.map((line, index) => {
    const edges = [0, ...(marks[index] ?? []).flat()];
    const parts = edges.map((from, part) => {
      const text = line.slice(from, edges[part + 1]);
      return part % 2 ? <mark>{text}</mark> : text;
    });
    return (
      <Tag class="line">
        {Tag === 'del' ? '− ' : '+ '}
        {parts}
        {'\n'}
      </Tag>
    );
  });
}
