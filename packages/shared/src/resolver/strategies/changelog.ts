import type { Lines } from '../../merge/lines.ts';
import { isBlank } from '../likeness.ts';
import { combine, type Proposal, type Strategy } from '../strategy.ts';
import { compareVersions, findVersion } from '../version.ts';

interface Release {
  version: string;
  heading: Lines;
  entries: string[];
}

// These sort above any real version. LOOSE is for entries whose heading is above the chunk, which must come first.
const LOOSE = '999999999.2';
const UNRELEASED = '999999999.1';

const UNDERLINE = /^(?:={3,}|-{3,}|~{3,})\s*$/;
const REASON = 'Both sides added to the changelog. All of it stays, with the newest release first.';

export const changelogUnion: Strategy = (chunk, { file, solve }) => {
  if (file.kind !== 'changelog' || !isBlank(chunk.base)) return;
  const [ours, theirs] = [releasesOf(chunk.local).reverse(), releasesOf(chunk.remote).reverse()];
  const parts: Proposal[] = [];
  const keep = (lines: Lines) => parts.push({ strategy: 'changelog-union', lines, reason: REASON });

  while (ours.length || theirs.length) {
    const order = compareVersions(ours.at(-1)?.version ?? '', theirs.at(-1)?.version ?? '');
    const local = order >= 0 ? ours.pop() : undefined;
    const remote = order <= 0 ? theirs.pop() : undefined;
    keep((local ?? remote)?.heading ?? []);
    const entries = { base: [], local: local?.entries ?? [], remote: remote?.entries ?? [] };
    if (local?.heading.length && remote) parts.push(solve(entries));
    else keep([...entries.local, ...entries.remote]);
  }
  return combine(parts, 'changelog-union', REASON);
};

function releasesOf(lines: Lines): Release[] {
  const releases: Release[] = [{ version: LOOSE, heading: [], entries: [] }];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? '';
    const underlined = /^\w/.test(line) && UNDERLINE.test(lines[index + 1] ?? '');
    const version =
      underlined || /^(?:[#=]+ |(?:version |v|\[)?\d+\.\d)/i.test(line) ? versionIn(line) : undefined;
    if (!version) releases.at(-1)?.entries.push(line);
    else
      releases.push({ version, heading: underlined ? lines.slice(index, ++index + 1) : [line], entries: [] });
  }
  return releases;
}

function versionIn(heading: string): string | undefined {
  return (
    findVersion(heading) ??
    (/\b(?:unreleased|next|upcoming|master|main)\b/i.test(heading) ? UNRELEASED : undefined)
  );
}
