import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { InputError } from '@mergerace/shared/input-error';

export interface Endpoint {
  host: string;
  port: number;
}

/** Gives the port. An error names the flags that set host and port. */
export async function listen(server: Server, { host, port }: Endpoint, flags: string[]): Promise<number> {
  await once(server.listen({ port, host, backlog: 4096 }), 'listening').catch(
    (error: NodeJS.ErrnoException) => {
      throw new InputError(
        error.code === 'EADDRINUSE'
          ? `Port ${port} is in use. Stop what is using it, or choose another with ${flags.at(-1)}.`
          : `Cannot listen on ${host}, port ${port}: ${error.code}. Check ${flags.join(' and ')}.`,
      );
    },
  );
  return (server.address() as AddressInfo).port;
}

/** Gives the requests that are under way up to `patienceMs` to finish. */
export async function stopListening(server: Server, patienceMs: number): Promise<void> {
  const idle = setInterval(() => server.closeIdleConnections(), 20);
  const closed = once(server.close(), 'close', { signal: AbortSignal.timeout(patienceMs) });
  await closed.catch(() => server.closeAllConnections());
  clearInterval(idle);
}

/** This machine's addresses. Those of containers and virtual machines come last, since learners cannot reach them. */
export function lanAddresses(): string[] {
  const isVirtual = (name: string): number =>
    Number(/^(docker|br-|veth|virbr|vmnet|vboxnet|vEthernet|u?tun)/.test(name));
  return Object.entries(networkInterfaces())
    .sort(([a], [b]) => isVirtual(a) - isVirtual(b))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}
