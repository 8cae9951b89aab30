import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { getCatalog } from '../../session/api.ts';
import { load, save } from '../../session/storage.ts';
import { Page } from '../parts/page.tsx';

const SLOW_MS = 400;
const TIMEOUT_MS = 8000;

interface Result {
  name: string;
  level: 'right' | 'hint' | 'wrong';
  finding: string;
}

/** The server answers a ping on a socket that names no room. */
function socketRoundTrip(): Promise<number> {
  return new Promise((resolve, reject) => {
    const socket = new WebSocket(`${location.origin.replace(/^http/, 'ws')}/`);
    let sentAt = 0;
    socket.onopen = () => {
      sentAt = performance.now();
      socket.send(Uint8Array.of(0));
    };
    socket.onmessage = () => resolve(Math.round(performance.now() - sentAt));
    socket.onclose = reject;
    setTimeout(reject, TIMEOUT_MS);
  });
}

const TESTS: [name: string, run: () => Promise<[Result['level'], string]>, failure: string][] = [
  [
    'The server',
    () => getCatalog().then(() => ['right', 'It answers.']),
    'It does not answer. Join the same network as the host. Guest wifi often keeps devices apart; a phone’s hotspot does not.',
  ],
  [
    'Live connection',
    async () => {
      const ms = await socketRoundTrip();
      return ms < SLOW_MS
        ? ['right', `WebSockets work, in ${ms} ms.`]
        : ['hint', `WebSockets work, but slowly: ${ms} ms. Untimed rounds will be fairer.`];
    },
    'WebSockets are blocked, probably by a proxy or a VPN. Turn that off, or use another network.',
  ],
  [
    'Keeping your seat',
    async () => {
      const kept = (['sessionStorage', 'localStorage'] as const).every((area) => {
        save(area, 'test', true);
        return load(area, 'test');
      });
      return kept
        ? ['right', 'This browser keeps it through a reload.']
        : ['hint', 'This browser stores nothing. After a reload, ask the host for a seat code.'];
    },
    '',
  ],
  [
    'The board',
    () =>
      import('../../board/surfaces.ts')
        .then((board) => board.createSurfaces())
        .then(() => ['right', 'It loads and can be drawn.']),
    'It could not be loaded. Try a newer browser.',
  ],
];

const SIGNS = { right: '✓', hint: '!', wrong: '✗' };

export function ConnectionTest(): JSX.Element {
  const [results, setResults] = useState<Result[]>([]);
  useEffect(() => {
    void (async () => {
      for (const [name, run, failure] of TESTS) {
        const [level, finding] = await run().catch(() => ['wrong', failure] as const);
        setResults((earlier) => [...earlier, { name, level, finding }]);
      }
    })();
  }, []);

  const blocked = results.some(({ level }) => level === 'wrong');
  return (
    <Page title="Connection test" crumb="connection test" class="narrow">
      <h1 aria-live="polite">
        {results.length < TESTS.length
          ? 'Testing…'
          : blocked
            ? 'You cannot play from here'
            : 'You can play from here'}
      </h1>
      <section class="card">
        <ul class="stack">
          {results.map(({ name, level, finding }) => (
            <li>
              <b class={level}>{SIGNS[level]}</b> <b>{name}.</b> <span class="muted">{finding}</span>
            </li>
          ))}
        </ul>
      </section>
      <p class="row">
        <a class="button primary" href="/">
          Go to the home page
        </a>
        <button type="button" onClick={() => location.reload()}>
          Test again
        </button>
      </p>
    </Page>
  );
}
