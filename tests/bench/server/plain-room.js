// The two servers that the game is compared with. Both are Colyseus rooms with default settings that add up a score.
// Given a folder, the room also commits each move to SQLite before the new score goes out, as durably as the game does.
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { Room, Server } from '@colyseus/core';
import { schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';

const [folder] = process.argv.slice(2);
const database = folder ? new DatabaseSync(join(folder, 'moves.sqlite')) : undefined;
database?.exec(`
  pragma journal_mode = wal;
  pragma synchronous = full;
  create table moves (room text, player text, body text)`);
const insert = database?.prepare('insert into moves values (?, ?, ?)');

const Scores = schema({ scores: t.map('uint32') }, 'Scores');

class PlainRoom extends Room {
  maxClients = 4;
  state = new Scores();
  messages = {
    move: ({ sessionId }, move) => {
      insert?.run(this.roomId, sessionId, JSON.stringify(move));
      this.state.scores.set(sessionId, (this.state.scores.get(sessionId) ?? 0) + 1);
    },
  };
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define('plain', PlainRoom);
await server.listen(0, '127.0.0.1');
console.log(`http://127.0.0.1:${transport.server.address().port}`);
