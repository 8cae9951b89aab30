import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { versionOf } from '@mergerace/shared/merge/merge';
import { firstFile, firstStop } from '@mergerace/shared/puzzle/puzzle';
import { puzzleView } from '@mergerace/shared/puzzle/view';
import { expect, it } from 'vitest';
import { SEED, serveKnownDeals } from '../support/in-process.ts';
import { Player, rightResolution } from '../support/player.ts';
import { ROOT } from '../support/served.ts';
import { tapConnections } from '../support/tap.ts';

const { url, dealFor, library } = await serveKnownDeals();

/** A key on the wire follows a length byte that is no UTF-8, unlike the same word in a puzzle's text. */
const asKey = (name) => `\uFFFD${name}`;
const linesOf = (puzzle) =>
  ['base', 'local', 'remote'].flatMap((version) => versionOf(firstFile(puzzle).regions, version));
const answerTexts = (puzzle) => [
  ...puzzle.key.answers.flatMap(({ why, hint }) => [why, hint]),
  ...puzzle.key.answers
    .flatMap(({ solutions }) => solutions.flat())
    .filter((line) => line.trim().length > 12 && !linesOf(puzzle).some((own) => own.includes(line.trim()))),
];

it('the bytes that a client receives hold no answer, seed or later puzzle ahead of time', async () => {
  const settings = { tiers: [2, 3, 4], length: 9, conflictChance: 1, seconds: 0, opponents: ['senior'] };
  const deal = dealFor(settings);
  const tap = await tapConnections(url);
  const watched = await Player.host(tap.url, { settings });
  const rival = await Player.join(url, watched.code);
  watched.room.send('start', { force: true });
  const rightly = ({ pr, current }) => rightResolution(deal[pr], current);
  await rival.finish(rightly);

  await watched.finish((view) => {
    const [seen, later] = [deal.slice(0, view.pr + 1), deal.slice(view.pr + 1)];
    const known = JSON.stringify(seen.map(linesOf)) + JSON.stringify(deal.slice(0, view.pr));
    const forbidden = [
      ...deal
        .slice(view.pr)
        .flatMap((puzzle) =>
          puzzle === deal[view.pr] && view.current > 0
            ? puzzle.key.answers.map(({ why }) => why)
            : answerTexts(puzzle),
        ),
      ...later.flatMap((puzzle) => [
        firstFile(puzzle).path,
        firstStop(puzzle).local.message,
        ...linesOf(puzzle).filter((line) => line.length > 25),
      ]),
    ].filter(
      (text) =>
        !known.includes(JSON.stringify(text).slice(1, -1)) &&
        !seen
          .map(puzzleView)
          .some(({ path, local, remote }) => [path, local.message, remote.message].includes(text)),
    );
    const never = [
      SEED,
      asKey('accepted'),
      asKey('solutions'),
      rival.welcome.key,
      ...deal.flatMap(({ id, key: { checks } }) => [
        id,
        ...checks.map(({ run }) => run).filter((run) => run.length > 30),
      ]),
    ];

    const received = tap.received();
    // The tap does see what is sent.
    expect(received).toContain(firstStop(deal[view.pr]).local.message);
    expect([...forbidden, ...never].filter((text) => received.includes(text))).toEqual([]);
    return rightly(view);
  });

  await watched.until(() => watched.review);
  expect(tap.received()).toContain(asKey('accepted'));
  expect(tap.received()).not.toContain(SEED);
  tap.close();
});

it('the client bundle holds no puzzle, answer or generator', () => {
  const folder = join(ROOT, 'dist/client/assets');
  const scripts = readdirSync(folder).filter((name) => name.endsWith('.js'));
  const bundle = scripts.map((name) => readFileSync(join(folder, name), 'utf8')).join('\n');
  const { curated, snippets } = library.packs[0];
  const secrets = [
    ...curated.flatMap((puzzle) => [
      puzzle.id,
      ...puzzle.key.answers.flatMap(({ why, hint }) => [why.slice(0, 40), hint.slice(0, 40)]),
    ]),
    ...snippets.flatMap(({ checks }) => checks.map(({ name }) => name)),
    'which is easy to redo',
  ];
  expect(bundle).toContain('MERGE CONFLICT');
  expect(secrets.filter((text) => bundle.includes(text))).toEqual([]);
});
