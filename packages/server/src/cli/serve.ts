import { networkInterfaces } from 'node:os';
import { startServer } from '../http/server.ts';
import { InputError } from '../input-error.ts';
import { readLibrary } from '../packs/library.ts';
import { readPack } from '../packs/pack.ts';
import { provePack } from '../packs/prove.ts';
import { readConfig } from './config.ts';

export interface ServeFlags {
  port?: string;
  host?: string;
  lan?: boolean;
  pack?: string[];
  config?: string;
}

export async function serve({ pack, ...flags }: ServeFlags): Promise<void> {
  const config = readConfig({ ...flags, packs: pack });
  const packs = config.packs.map(readPack);
  // Declared answers are trusted in play, so they are proven before it.
  for (const extra of packs) {
    const problems = (await provePack(extra)).flatMap((proof) => proof.problems);
    if (problems.length) throw new InputError(problems.join('\n'));
  }

  const lan = config.lan && !flags.host;
  const server = await startServer({
    port: config.port,
    host: lan ? '0.0.0.0' : config.host,
    library: readLibrary(packs),
  });
  const hosts = lan ? ['127.0.0.1', ...lanAddresses()] : [config.host];
  for (const host of hosts)
    console.log(`Mergerace is at http://${host.includes(':') ? `[${host}]` : host}:${server.port}`);

  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => server.close().finally(() => process.exit()));
}

function lanAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}
