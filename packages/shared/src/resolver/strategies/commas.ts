import { type Lines, sameLines } from '../../merge/lines.ts';
import type { Strategy } from '../strategy.ts';

/** In JSON and lists like it, a comma depends on the next line. So merge without them, and put them back. */
export const aroundCommas: Strategy = (chunk, { below, solve }) => {
  const versions = [chunk.base, chunk.local, chunk.remote];
  const following = below.find((line) => line.trim()) ?? '}';
  if (!versions.some((lines) => lines.some((line) => line.endsWith(',')))) return;
  if (!versions.every((lines) => sameLines(punctuate(bare(lines), following), lines))) return;
  const proposal = solve({
    at: chunk.at,
    base: bare(chunk.base),
    local: bare(chunk.local),
    remote: bare(chunk.remote),
  });
  return { ...proposal, lines: punctuate(proposal.lines, following) };
};

function bare(lines: Lines): Lines {
  return lines.map((line) => line.replace(/,$/, ''));
}

function punctuate(lines: Lines, following: string): Lines {
  let next = following;
  return lines
    .toReversed()
    .map((line) => {
      if (!line.trim()) return line;
      const separates = !/[{[(]$/.test(line) && !/^\s*[}\])]/.test(next);
      next = line;
      return separates ? `${line},` : line;
    })
    .reverse();
}
