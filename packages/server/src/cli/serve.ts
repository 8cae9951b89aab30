import { resolve } from 'node:path';
import { renderANSI } from 'uqr';
import { Agent } from '../agent/agent.ts';
import { startServer } from '../http/server.ts';
import { InputError } from '../input-error.ts';
import { readLibrary } from '../packs/library.ts';
import { readPack } from '../packs/pack.ts';
import { provePack } from '../packs/prove.ts';
import { openDatabase } from '../store/database.ts';
import { readConfig } from './config.ts';

/** In the game nobody waits longer than this for the agent, whatever its own timeout. */
const PATIENCE_MS = 20_000;

type ServeFlags = Parameters<typeof readConfig>[0] & { pack?: string[] };

export async function serve({ pack, ...flags }: ServeFlags): Promise<void> {
  const config = readConfig({ ...flags, packs: pack });
  const packs = config.packs.map(readPack);
  // Declared answers are trusted in play, so they are proven before it.
  for (const extra of packs) {
    const problems = (await provePack(extra)).flatMap((proof) => proof.problems);
    if (problems.length) throw new InputError(problems.join('\n'));
  }

  const { conflictResolution: resolver, classKey, trustProxy, retentionDays, maxRooms } = config;
  const lan = config.lan && !flags.host;
  const server = await startServer({
    ...{ classKey, trustProxy, retentionDays, maxRooms },
    port: config.port,
    host: lan ? '0.0.0.0' : config.host,
    library: readLibrary(packs),
    database: await openDatabase(config),
    advisor: {
      threshold: resolver.confidenceThreshold,
      agent: resolver.enabled && resolver.agent ? new Agent(resolver) : undefined,
      callsPerHour: config.agentCallsPerHour,
      patienceMs: Math.min(resolver.timeoutMs, PATIENCE_MS),
    },
  });

  const host = lan ? '127.0.0.1' : config.host;
  console.log(`Mergerace is at http://${host.includes(':') ? `[${host}]` : host}:${server.port}`);
  if (lan) console.log(invitation(server.lanUrls));
  console.log(`Matches and classes are stored in ${resolve(config.data)}`);

  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => server.close().finally(() => process.exit()));
}

function invitation([first, ...others]: string[]): string {
  if (!first) return 'This computer is on no network, so nobody else can reach it yet.';
  const lines = [`Others on this network open ${first}`, ...others.map((url) => `  or ${url}`)];
  return [...lines, renderANSI(first, { border: 2 })].join('\n');
}
