/** What this process has done since it started. Plain numbers, read only when metrics are asked for. */
export const counters = {
  messages: 0,
  refusals: {} as Record<string, number>,
  commits: 0,
  commitSeconds: 0,
  failedCommits: 0,
  takeovers: 0,
  cutSockets: 0,
};

export function countRefusal({ code }: { code: string }): void {
  counters.refusals[code] = (counters.refusals[code] ?? 0) + 1;
}
