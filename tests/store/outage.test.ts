import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { Journal } from '@mergerace/server/store/journal';
import { DatabaseOutage } from '@mergerace/server/store/outage';
import { Store } from '@mergerace/server/store/store';
import { expect, it, onTestFinished, vi } from 'vitest';
import { WORDS } from '../support/logs.ts';
import { onPostgres, openForTest } from '../support/postgres.ts';

/** A line to the database on which queries arrive, but whose answers can be held back. */
async function lossyLine(database) {
  const line = { answers: true };
  const url = new URL(database);
  const { port } = url;
  const relay = createServer((client) => {
    const server = connect(port, '127.0.0.1');
    client.pipe(server).on('data', (chunk) => line.answers && client.write(chunk));
    for (const socket of [client, server]) socket.on('error', () => {});
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => relay.close());
  url.port = relay.address().port;
  return Object.assign(line, { database: url.href });
}

onPostgres('a database that stops answering', (_, freshPlace) => {
  it('fails writes and does not hang; one that did arrive is neither acknowledged nor doubled', async () => {
    const place = await freshPlace();
    const line = await lossyLine(place.database);
    const [store, direct] = [new Store(await openForTest(line)), new Store(await openForTest(place))];
    const code = await store.create('table', { at: 0 });
    const journal = await Journal.open(store, code, WORDS, () => []);
    journal.listener = { stored: vi.fn(), failed: vi.fn(), lost: vi.fn() };

    line.answers = false;
    await expect(journal.record({ at: 1, word: 'unsure' })).rejects.toMatchObject({ code: 'not-stored' });
    await expect(store.find(code)).rejects.toBeInstanceOf(DatabaseOutage);
    line.answers = true;
    await expect(journal.record({ at: 1, word: 'unsure' })).rejects.toMatchObject({ code: 'busy' });
    expect(journal.listener.stored).not.toHaveBeenCalled();
    expect(journal.listener.lost).toHaveBeenCalledOnce();
    expect((await Journal.open(store, code, WORDS, () => [])).state).toEqual(['unsure']);

    // A `begin` whose answer is lost must not leave later writes inside its transaction.
    line.answers = false;
    await expect(store.create('table', { at: 0 })).rejects.toBeInstanceOf(DatabaseOutage);
    line.answers = true;
    expect(await store.append(code, 4, () => [{ at: 2, word: 'later' }])).toBe(true);
    expect((await direct.read(code, WORDS)).state.at(-1)).toBe('later');
  });
});
