import { readDuels } from '@mergerace/server/packs/duels';
import { PATHS } from '@mergerace/server/paths';
import { summaryOf } from '@mergerace/shared/duel/room-view';
import { expect, it } from 'vitest';

// `npm run prove` runs their checks, which is too slow for every test run.
const duels = readDuels(PATHS.puzzles).map(({ duel }) => duel);

it.each(['javascript', 'python'])(
  'half of the duels are in %s: at least 12, some of three rounds',
  (language) => {
    const found = duels.map(summaryOf).filter((duel) => duel.language === language);
    expect(found).toHaveLength(duels.length / 2);
    expect(found.length).toBeGreaterThanOrEqual(12);
    expect(found.filter(({ rounds }) => rounds === 3).length).toBeGreaterThanOrEqual(2);
  },
);

it('a ticket is two or three sentences', () => {
  const texts = duels.flatMap(({ rounds }) =>
    rounds.flatMap(({ tickets }) => tickets.map(({ text }) => text)),
  );
  const sentencesIn = (text) => text.replace(/`[^`]*`/g, 'code').match(/[.?!]"?(\s|$)/g).length;
  expect(texts.filter((text) => ![2, 3].includes(sentencesIn(text)))).toEqual([]);
});
