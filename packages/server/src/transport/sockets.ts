import type { IncomingMessage, Server } from 'node:http';
import type { Writable } from 'node:stream';
import { type TransportOptions, WebSocketTransport } from '@colyseus/ws-transport';
import { WebSocket } from 'ws';
import { counters } from '../counters.ts';
import { isPlainFrame } from './frames.ts';
import { mayOpenSocket } from './origin.ts';

/** Room for the longest typed resolution, in any script, so that one a little too long gets a refusal. */
const MAX_MESSAGE_BYTES = 64 * 1024;
const MAX_FRAMES_A_SECOND = 100;
/** Counted on top of what the operating system buffers. A client this far behind is better off joining again. */
const MAX_UNSENT_BYTES = 2 * 1024 * 1024;
/** A socket that misses two pings in a row is closed. A shorter time would drop players on bad wifi. */
const PING_MS = 5000;
const POLICY_VIOLATION = 1008;
/** A seat's address, or the connection test's. */
const SOCKET_PATH = /^\/[\w./~-]*(\?(sessionId=[\w-]+)?)?$/;

/** Closes on a flood, on a frame that no client of ours sends, on a client that does not read, and on a dead link. */
export class GuardedSocket extends WebSocket {
  #frames = 0;
  #countedUntil = 0;
  #hasSpoken = false;
  #missedPings = 0;
  #stream: Writable | undefined;

  /** `stream` is the connection that this socket runs on. */
  start(stream: Writable): void {
    this.#stream = stream;
    const timer = setInterval(() => {
      // A client that has just sent a message is alive, and a ping costs as much as any other write.
      if (this.#hasSpoken) this.#missedPings = 0;
      else if (this.#missedPings++ < 2) this.ping();
      else this.terminate();
      this.#hasSpoken = false;
    }, PING_MS).unref();
    this.on('pong', () => (this.#missedPings = 0)).once('close', () => clearInterval(timer));
  }

  override emit(event: string | symbol, ...args: unknown[]): boolean {
    if (event !== 'message' && event !== 'ping' && event !== 'pong') return super.emit(event, ...args);
    const now = performance.now();
    if (now >= this.#countedUntil) [this.#frames, this.#countedUntil] = [0, now + 1000];
    const isFine =
      ++this.#frames <= MAX_FRAMES_A_SECOND && (event !== 'message' || isPlainFrame(args[0] as Buffer));
    if (this.readyState !== WebSocket.OPEN) return false;
    this.#hasSpoken ||= event === 'message';
    if (isFine) return super.emit(event, ...args);
    counters.cutSockets++;
    this.close(POLICY_VIOLATION);
    return false;
  }

  override send(data: Uint8Array, ...rest: unknown[]): void {
    if (this.bufferedAmount > MAX_UNSENT_BYTES && this.readyState === WebSocket.OPEN) {
      counters.cutSockets++;
      this.terminate();
    }
    // All that is sent in one turn of the event loop goes out in one write, such as a patch and the verdict after it.
    if (this.#stream?.writableCorked === 0) {
      this.#stream.cork();
      process.nextTick(() => this.#stream?.uncork());
    }
    // A copy, because Colyseus writes the next patch into the same buffer while a slow client still waits for this one.
    super.send(Buffer.from(data), ...(rest as []));
  }
}

class GuardedTransport extends WebSocketTransport {
  constructor() {
    const options = {
      noServer: true,
      WebSocket: GuardedSocket,
      maxPayload: MAX_MESSAGE_BYTES,
      pingInterval: 0,
      closeTimeout: PING_MS,
    };
    super(options as TransportOptions);
    this.wss.on('connection', (socket: GuardedSocket, request) => socket.start(request.socket));
  }
}

/** Colyseus's sockets on our server. `addresses` gives the public addresses of all processes. */
export function serveSockets(http: Server, addresses: () => string[]): WebSocketTransport {
  const filter = (request: IncomingMessage): boolean => {
    if (!SOCKET_PATH.test(request.url ?? '')) return turnAway(request, '404 Not Found');
    return mayOpenSocket(request.headers, addresses()) || turnAway(request, '403 Forbidden');
  };
  return new GuardedTransport().attachToServer(http, { filter });
}

function turnAway({ socket }: IncomingMessage, status: string): false {
  socket.on('error', () => {}).end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
  return false;
}
