// The yardstick: a Colyseus room with default settings, which only adds up a score.
import { Room, Server } from '@colyseus/core';
import { schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';

const Scores = schema({ scores: t.map('uint32') }, 'Scores');

class BareRoom extends Room {
  maxClients = 4;
  state = new Scores();
  messages = {
    move: ({ sessionId }) => this.state.scores.set(sessionId, (this.state.scores.get(sessionId) ?? 0) + 1),
  };
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define('bare', BareRoom);
await server.listen(0, '127.0.0.1');
console.log(`http://127.0.0.1:${transport.server.address().port}`);
