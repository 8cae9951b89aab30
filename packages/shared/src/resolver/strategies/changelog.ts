import { type Lines, sameLines } from '../../merge/lines.ts';
import { otherSide, SIDES } from '../../merge/merge.ts';
import type { FileFacts } from '../file-facts.ts';
import { depthOf } from '../indentation.ts';
import { isBlank, statements, without } from '../likeness.ts';
import type { Part, Version } from '../part.ts';
import { doubted, type Strategy } from '../strategy.ts';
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
const BULLET = /^\s*[-*+] /;
const SECTION = /^(?:#+ |\*\*.*\*\*:?$|\w[^.]*:$)/;
const STATUS = /^\W*(?:un)?released\b/i;
const REASON = 'Both sides added to the changelog. All of it stays, with the newest release first.';

export const changelogUnion: Strategy = (chunk, { file }) => {
  if (file.kind !== 'changelog' || !isBlank(chunk.base)) return;
  const [ours, theirs] = [releasesOf(chunk.local).reverse(), releasesOf(chunk.remote).reverse()];
  const parts: Lines[] = [];
  let doubt = misfiled(chunk, file) ?? overtaken(ours, theirs);

  while (ours.length || theirs.length) {
    const order = compareVersions(ours.at(-1)?.version ?? '', theirs.at(-1)?.version ?? '');
    const local = order >= 0 ? ours.pop() : undefined;
    const remote = order <= 0 ? theirs.pop() : undefined;
    const [first, second] = [local?.entries ?? [], remote?.entries ?? []];
    parts.push((local ?? remote)?.heading ?? [], joinEntries(first, second));
    if (local && remote) doubt ||= clash(local, remote);
  }
  return doubted({ strategy: 'changelog-union', lines: parts.flat(), reason: REASON }, doubt);
};

/**
 * Readers take a release to hold all that stands under it. So a release of an older line is misleading under
 * those that came out without it. A side's newest heading may be yet to come out, but the one under it has.
 */
function overtaken(local: Release[], remote: Release[]): string | undefined {
  const releases = { local, remote };
  const side = SIDES.find((one) => {
    const own = releases[one].filter(({ heading }) => heading.length);
    const shipped = own.at(-2)?.version;
    const known = new Set(own.map(({ version }) => version));
    return releases[otherSide(one)].some(
      ({ version }) => shipped && !known.has(version) && compareVersions(shipped, version) > 0,
    );
  });
  return side && `But ${side} has made later releases without what ${otherSide(side)} lists.`;
}

/** Why two lists of entries under one heading cannot simply be joined. */
function clash(local: Release, remote: Release): string | undefined {
  const [ours, theirs] = [statements(local.entries), statements(remote.entries)];
  const fresh = [without(ours, theirs), without(theirs, ours)];
  if (local.version !== LOOSE && local.version !== UNRELEASED) {
    const differ =
      fresh.every(({ length }) => length) ||
      !sameLines(statements(local.heading), statements(remote.heading));
    return differ ? `But each side has its own release ${local.version}.` : undefined;
  }
  const sections = (lines: Lines) => lines.filter((line) => SECTION.test(line));
  const shared = sections(local.entries).find((line) => remote.entries.includes(line));
  const opensSection = ({ entries }: Release) => SECTION.test(entries.find((line) => line.trim()) ?? '');
  const strays =
    [local, remote].every((release) => sections(release.entries).length) &&
    !opensSection(local) &&
    !opensSection(remote);
  return shared || strays ? 'But both sides have sections there, which need sorting out.' : undefined;
}

/** An entry that both sides have stands once, and none lands in a section that the other side opened. */
function joinEntries(local: Lines, remote: Lines): Lines {
  if (!local.length || !remote.length) return [...local, ...remote];
  if (!without(statements(remote), statements(local)).length && !isBlank(local)) return local;
  if (!without(statements(local), statements(remote)).length && !isBlank(local)) return remote;
  const [ours, theirs] = [entriesOf(local), entriesOf(remote)];
  const known = new Set(ours.map((entry) => entry.join('\n').trim()));
  const fresh = theirs
    .filter((entry) => !BULLET.test(entry[0] ?? '') || !known.has(entry.join('\n').trim()))
    .flat();
  const isLoose = !SECTION.test(fresh.find((line) => line.trim()) ?? '');
  if (isLoose && local.some((line) => SECTION.test(line))) return [...fresh, ...local];
  // Where both lists have blank lines around them, those would end up in the middle.
  const isPadded = (lines: Lines) => lines.length > 1 && isBlank([lines[0] ?? '', lines.at(-1) ?? '']);
  return isLoose && isPadded(local) && isPadded(fresh)
    ? [...local.slice(0, -1), ...fresh.slice(1)]
    : [...local, ...fresh];
}

/** An entry is a line, with the deeper lines that continue it. */
function entriesOf(lines: Lines): string[][] {
  const entries: string[][] = [];
  for (const line of lines) {
    const last = entries.at(-1);
    if (last && depthOf([line]) > depthOf(last)) last.push(line);
    else entries.push([line]);
  }
  return entries;
}

/** Entries belong to the heading above them, which the other side may have turned into a release. */
export function misfiled(chunk: Part, file: FileFacts): string | undefined {
  const { at } = chunk;
  if (!at) return undefined;
  const heading = (version: Version): string => {
    const lines = file.lines[version]();
    let index = at[version] - 1;
    while (index >= 0 && !headingAt(lines, index)) index--;
    // A release's date may stand in a line of its own under the heading.
    const dated = lines
      .slice(index + 1, Math.min(index + 5, at[version]))
      .filter((line) => STATUS.test(line));
    return [lines[index], ...dated].join(' ').trim();
  };
  const side = SIDES.find(
    (one) =>
      !isBlank(releasesOf(chunk[one])[0]?.entries ?? []) &&
      heading(one) === heading('base') &&
      heading(otherSide(one)) !== heading(one),
  );
  return side && `But ${otherSide(side)} changed the heading that ${side} wrote its entries under.`;
}

function headingAt(lines: Lines, index: number): { version: string; length: number } | undefined {
  const line = lines[index] ?? '';
  const underlined = /^\w/.test(line) && UNDERLINE.test(lines[index + 1] ?? '');
  const version = (underlined || /^(?:[#=]+ |(?:version |v|\[)?\d+\.\d)/i.test(line)) && versionIn(line);
  return version ? { version, length: underlined ? 2 : 1 } : undefined;
}

function releasesOf(lines: Lines): Release[] {
  const releases: Release[] = [{ version: LOOSE, heading: [], entries: [] }];
  for (let index = 0; index < lines.length; index++) {
    const heading = headingAt(lines, index);
    if (heading) {
      releases.push({
        version: heading.version,
        heading: lines.slice(index, index + heading.length),
        entries: [],
      });
      index += heading.length - 1;
    } else releases.at(-1)?.entries.push(lines[index] ?? '');
  }
  return releases;
}

function versionIn(heading: string): string | undefined {
  return (
    findVersion(heading) ??
    (/\b(?:unreleased|next|upcoming|master|main)\b/i.test(heading) ? UNRELEASED : undefined)
  );
}
