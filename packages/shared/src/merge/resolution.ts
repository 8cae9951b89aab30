import { type Lines, sameLines, toLines, toText } from './lines.ts';
import type { Versions } from './merge.ts';

export const PICKS = ['local', 'remote', 'both-local-first', 'both-remote-first'] as const;
export type Pick = (typeof PICKS)[number];

export type Resolution = { pick: Pick } | { text: string };

/** The pick that gives the same text once the sides have changed places. */
export const MIRRORED: Record<Pick, Pick> = {
  local: 'remote',
  remote: 'local',
  'both-local-first': 'both-remote-first',
  'both-remote-first': 'both-local-first',
};

export function applyPick({ local, remote }: Versions, pick: Pick): Lines {
  switch (pick) {
    case 'local':
      return local;
    case 'remote':
      return remote;
    case 'both-local-first':
      return [...local, ...remote];
    case 'both-remote-first':
      return [...remote, ...local];
  }
}

export function applyResolution(chunk: Versions, resolution: Resolution): Lines {
  return 'pick' in resolution ? applyPick(chunk, resolution.pick) : toLines(resolution.text);
}

/** Every pick that gives these lines. Where one side is empty, three picks give the same. */
export function picksGiving(chunk: Versions, lines: Lines): Pick[] {
  return PICKS.filter((pick) => sameLines(applyPick(chunk, pick), lines));
}

/** The lines as a pick if one gives them, and otherwise as text. */
export function toResolution(chunk: Versions, lines: Lines): Resolution {
  const [pick] = picksGiving(chunk, lines);
  return pick ? { pick } : { text: toText(lines) };
}
