import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { CONNECTION_TEST } from '../../i18n/connection-test.ts';
import { getCatalog } from '../../session/api.ts';
import { load, save } from '../../session/storage.ts';
import { Page } from '../parts/page.tsx';

const { t, rich } = CONNECTION_TEST;
const SLOW_MS = 400;
const TIMEOUT_MS = 8000;
const SIGNS = { right: '✓', hint: '!', wrong: '✗' };

type Finding = [level: keyof typeof SIGNS, text: ComponentChildren];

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

const TESTS: (() => Promise<Finding>)[] = [
  () =>
    getCatalog().then(
      () => ['right', rich('server-right')],
      () => ['wrong', rich('server-wrong')],
    ),
  () =>
    socketRoundTrip().then(
      (ms) =>
        ms < SLOW_MS ? ['right', rich('socket-right', { ms })] : ['hint', rich('socket-slow', { ms })],
      () => ['wrong', rich('socket-wrong')],
    ),
  async () => {
    const kept = (['sessionStorage', 'localStorage'] as const).every((area) => {
      save(area, 'test', true);
      return load(area, 'test');
    });
    return kept ? ['right', rich('storage-right')] : ['hint', rich('storage-none')];
  },
  () =>
    import('../../board/surfaces.ts')
      .then((board) => board.createSurfaces())
      .then(
        () => ['right', rich('board-right')],
        () => ['wrong', rich('board-wrong')],
      ),
];

export function ConnectionTest(): JSX.Element {
  const [findings, setFindings] = useState<Finding[]>([]);
  useEffect(() => {
    void (async () => {
      for (const run of TESTS) {
        const finding = await run();
        setFindings((earlier) => [...earlier, finding]);
      }
    })();
  }, []);

  const blocked = findings.some(([level]) => level === 'wrong');
  return (
    <Page title={t('title')} crumb={t('crumb')} class="narrow">
      <h1 aria-live="polite">
        {t(findings.length < TESTS.length ? 'testing' : blocked ? 'cannot-play' : 'can-play')}
      </h1>
      <section class="card">
        <ul class="stack">
          {findings.map(([level, text]) => (
            <li>
              <b class={level}>{SIGNS[level]}</b> {text}
            </li>
          ))}
        </ul>
      </section>
      <p class="row">
        <a class="button primary" href="/">
          {t('home')}
        </a>
        <button type="button" onClick={() => location.reload()}>
          {t('again')}
        </button>
      </p>
    </Page>
  );
}
