import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { diff } from './diff.ts';
import { indentLike, toLines, toText } from './lines.ts';
import { findMarker } from './markers.ts';
import { assemble, chunksOf, merge, versionOf } from './merge.ts';
import { applyPick, picksGiving, toResolution } from './resolution.ts';

const lines = fc.array(fc.constantFrom('a', 'b', 'c', 'd', '', '}'), { maxLength: 12 });
const versions = fc.record({ base: lines, local: lines, remote: lines });
const holds = (property) => fc.assert(property, { seed: 1, numRuns: 500 });
const merged = (base, local, remote) => merge({ base: [...base], local: [...local], remote: [...remote] });

describe('diff', () => {
  it('turns one text into the other', async () => {
    await holds(
      fc.property(lines, lines, (before, after) => {
        const patched = diff(before, after).reduceRight(
          (text, { from, to, afterFrom, afterTo }) =>
            text.toSpliced(from, to - from, ...after.slice(afterFrom, afterTo)),
          before,
        );
        expect(patched).toEqual(after);
      }),
    );
  });

  it('puts an insertion among repeated lines as low as it goes', () => {
    expect(diff([...'xaay'], [...'zaaay'])).toEqual([{ from: 0, to: 1, afterFrom: 0, afterTo: 2 }]);
    expect(diff([...'xaay'], [...'xaaay'])).toEqual([{ from: 3, to: 3, afterFrom: 3, afterTo: 4 }]);
  });
});

describe('merge', () => {
  it('keeps all three versions whole', async () => {
    await holds(
      fc.property(versions, (given) => {
        for (const version of ['base', 'local', 'remote'])
          expect(versionOf(merge(given), version)).toEqual(given[version]);
      }),
    );
  });

  it('does not depend on which side is local', async () => {
    await holds(
      fc.property(versions, ({ base, local, remote }) => {
        const swapped = merge({ base, local: remote, remote: local });
        expect(swapped.map((region) => ({ ...region, local: region.remote, remote: region.local }))).toEqual(
          merge({ base, local, remote }),
        );
      }),
    );
  });

  it('takes the only side that changed', async () => {
    await holds(
      fc.property(
        lines,
        lines,
        (base, local) =>
          void expect(assemble(merge({ base, local, remote: base }), () => ['!'])).toEqual(local),
      ),
    );
  });

  it('conflicts on changes that touch, and not on those a line apart or alike', () => {
    expect(chunksOf(merged('abc', 'Xbc', 'aYc'))).toMatchObject([
      { base: [...'ab'], local: [...'Xb'], remote: [...'aY'] },
    ]);
    expect(assemble(merged('abc', 'Xbc', 'abY'), () => ['!'])).toEqual([...'XbY']);
    expect(assemble(merged('abc', 'aXc', 'aXc'), () => ['!'])).toEqual([...'aXc']);
  });
});

describe('resolutions', () => {
  const chunk = { base: [], local: ['l'], remote: ['r'] };

  it('orders both sides as named', () => {
    expect(applyPick(chunk, 'both-local-first')).toEqual(['l', 'r']);
    expect(applyPick(chunk, 'both-remote-first')).toEqual(['r', 'l']);
  });

  it('knows picks by their text', () => {
    expect(picksGiving({ ...chunk, remote: [] }, ['l'])).toEqual([
      'local',
      'both-local-first',
      'both-remote-first',
    ]);
    expect(toResolution(chunk, ['r'])).toEqual({ pick: 'remote' });
    expect(toResolution(chunk, ['x'])).toEqual({ text: 'x\n' });
  });

  it('finds a marker, but not an underline that a side has', () => {
    expect(findMarker(['a', '  >>>>>>> main'])).toBe(1);
    expect(findMarker(['Heading', '======='], { ...chunk, local: ['======='] })).toBe(-1);
  });
});

describe('lines', () => {
  it('survive the round trip through text', async () => {
    await holds(fc.property(lines, (given) => void expect(toLines(toText(given))).toEqual(given)));
    expect(toLines('a\r\nb\r\n')).toEqual(['a', 'b']);
  });

  it('shift as a block', () => {
    expect(indentLike(['if (a) {', '  b;', '}'], ['    x', '  y'])).toEqual(['  if (a) {', '    b;', '  }']);
  });
});
