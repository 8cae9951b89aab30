/** What this process has done since it started. Plain numbers, read only when metrics are asked for. */
export const tally = {
  messages: 0,
  refusals: {} as Record<string, number>,
  commits: 0,
  commitSeconds: 0,
  failedCommits: 0,
  takeovers: 0,
  cutSockets: 0,
};

export function tallyRefusal({ code }: { code: string }): void {
  tally.refusals[code] = (tally.refusals[code] ?? 0) + 1;
}
