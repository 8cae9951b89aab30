import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { Agent } from '@mergerace/git/agent/agent';
import { createLog, placeOf } from '@mergerace/server/log';
import { readRegistration } from '@mergerace/server/lti/registration';
import { readDuels } from '@mergerace/server/packs/duels';
import { readLibrary } from '@mergerace/server/packs/library';
import { readPack } from '@mergerace/server/packs/pack';
import { provePack } from '@mergerace/server/packs/prove';
import { proveDuels } from '@mergerace/server/packs/prove-duel';
import { startServer } from '@mergerace/server/server';
import { openDatabase } from '@mergerace/server/store/database';
import { InputError } from '@mergerace/shared/input-error';
import { renderANSI } from 'uqr';
import { type Config, readConfig } from './config.ts';
import { printWarnings } from './exercises/terminal.ts';

/** In the game nobody waits longer than this for the agent, whatever its own timeout. */
const PATIENCE_MS = 20_000;
/** Under the 10 s that Docker allows. A room that is still open then is recovered from its log, as after a crash. */
const DRAIN_MS = 9000;

type ServeFlags = Parameters<typeof readConfig>[0] & { pack?: string[]; classPack?: string[] };

export async function serve({ pack, classPack, ...flags }: ServeFlags): Promise<void> {
  limitYoungHeap();
  const config = readConfig({ ...flags, packs: pack, classPacks: classPack });
  const lan = config.lan && !flags.host;
  requireSoundCluster(config, lan);
  if (config.classPacks.length && !config.classKey)
    throw new InputError(
      '--class-pack needs MERGERACE_CLASS_KEY too. Without a key, anybody could make a class and read the answers there.',
    );
  const lti = config.lti === undefined ? undefined : readRegistration(config.lti);
  const packs = config.packs.map(readPack);
  const classPacks = config.classPacks.map(readPack);
  // Declared answers are trusted in play, so they are proven before it.
  for (const extra of [...packs, ...classPacks]) {
    const { proofs, warnings } = await provePack(extra);
    printWarnings(warnings);
    const duelProofs = await proveDuels(readDuels(extra.folder));
    const problems = [...proofs, ...duelProofs].flatMap((proof) => proof.problems);
    if (problems.length) throw new InputError(problems.join('\n'));
  }

  // A person at a terminal gets plain messages in place of the routine log.
  const log = createLog(process.stderr.isTTY ? 'warn' : 'info');
  const resolver = config.conflictResolution;
  const server = await startServer({
    ...config,
    log,
    lti,
    host: lan ? '0.0.0.0' : config.host,
    library: readLibrary(packs, classPacks),
    database: await openDatabase(config),
    advisor: {
      threshold: resolver.confidenceThreshold,
      agent: resolver.enabled && resolver.agent ? new Agent(resolver) : undefined,
      callsPerHour: config.agentCallsPerHour,
      patienceMs: Math.min(resolver.timeoutMs, PATIENCE_MS),
    },
  });

  let stopping = false;
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.on(signal, async () => {
      // A terminal and the npm script both pass on one Ctrl+C.
      if (stopping) return;
      stopping = true;
      log.info({ signal }, 'draining');
      await Promise.race([server.close(), sleep(DRAIN_MS)]).finally(() => process.exit());
    });
  // Every room's state is its stored log, so a stray failure is no reason to drop all players.
  process.on('unhandledRejection', (error) => log.error({ err: error }, 'a failure went unhandled'));
  process.on('uncaughtException', (error) => {
    log.fatal({ err: error }, 'the process failed');
    process.exit(1);
  });

  const host = lan ? '127.0.0.1' : config.host;
  console.log(`Mergerace is at http://${host.includes(':') ? `[${host}]` : host}:${server.port}`);
  if (lan) console.log(invitation(server.lanUrls));
  console.log(
    `Matches and classes are stored in ${config.database ? placeOf(config.database) : resolve(config.data)}`,
  );
  log.info({ port: server.port, metricsPort: server.metricsPort }, 'listening');
}

function requireSoundCluster({ redis, database, publicAddress, host }: Config, lan: boolean): void {
  if (redis && !database)
    throw new InputError('--redis needs --database too: the processes must share one PostgreSQL database.');
  if (redis && !publicAddress && (lan || host === '0.0.0.0' || host.includes(':')))
    throw new InputError(
      '--redis needs --public-address here: the address at which browsers reach this very process.',
    );
}

/** Keeps V8's space for new objects small. Left to grow, it makes a busy server's memory about 15% larger. */
function limitYoungHeap(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
  // Collecting so small a space is not worth waking other threads for.
  setFlagsFromString('--no-parallel-scavenge');
}

function invitation([first, ...others]: string[]): string {
  if (!first) return 'This computer is on no network, so nobody else can reach it yet.';
  const lines = [`Others on this network open ${first}`, ...others.map((url) => `  or ${url}`)];
  return [...lines, renderANSI(first, { border: 2 })].join('\n');
}
