// How blind strategies, modelled players and the AI levels fare, in simulation with the real judge.

import { LEVELS } from '@mergerace/shared/match/settings';
import { DEAL_LANGUAGES, languageOfPuzzle } from '@mergerace/shared/puzzle/deal-language';
import { ONE_FILE_TIERS } from '@mergerace/shared/puzzle/tiers';
import {
  BLIND,
  blindAccuracy,
  curatedAsDealt,
  dealMany,
  distinctShare,
  firstTryAccuracy,
  guesser,
  meanScore,
  opponent,
  reader,
  simulateMany,
  sources,
} from '../support/simulation.ts';

const MATCHES = 200;
const MATCHES_PER_LANGUAGE = 60;
const percent = (share) => `${(share * 100).toFixed(1)}%`;
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

const blind = Object.fromEntries(
  ['generated', 'curated'].flatMap((source) =>
    [2, 3, 4].map((tier) => [`${source} ${tier}`, blindAccuracy(dealMany(tier, 3000, source))]),
  ),
);
console.log('Blind strategies, right on keyed chunks as dealt in JavaScript, by source and tier');
console.table(mapValues(blind, (shares) => mapValues(shares, percent)));

const byLanguage = Object.fromEntries([
  ...DEAL_LANGUAGES.map((language) => [`curated ${language}`, blindAccuracy(curatedAsDealt(language))]),
  ...[2, 3, 4].map((tier) => [
    `generated python ${tier}`,
    blindAccuracy(dealMany(tier, 3000, 'generated', 'python')),
  ]),
]);
console.log('\nThe same, by language');
console.table(mapValues(byLanguage, (shares) => mapValues(shares, percent)));

const [READER, BEGINNER, EXPERT] = ['reader: 8 s, 90%', 'beginner: 20 s, 65%', 'expert: 5 s, 95%'];
const players = {
  [READER]: reader(8000, 0.9),
  [BEGINNER]: reader(20_000, 0.65),
  [EXPERT]: reader(5000, 0.95),
  'guess: at random': guesser(),
  ...Object.fromEntries(
    Object.entries(BLIND).map(([name, strategy]) => [`guess: ${name}`, guesser(strategy)]),
  ),
  ...Object.fromEntries(LEVELS.map((level) => [`AI ${level}`, opponent(level)])),
};
const results = {};
for (const [name, player] of Object.entries(players)) results[name] = await simulateMany(player, MATCHES);
const beats = (racers, level) =>
  racers.filter(({ score }, seed) => score > results[`AI ${level}`][seed].score).length / MATCHES;
const ofReader = (racers) => meanScore(racers) / meanScore(results[READER]);
console.log(`\nOver ${MATCHES} default matches`);
console.table(
  mapValues(results, (racers) => ({
    score: Math.round(meanScore(racers)),
    'of reader': percent(ofReader(racers)),
    ...Object.fromEntries(LEVELS.map((level) => [`beats ${level}`, percent(beats(racers, level))])),
  })),
);

const accuracy = {};
for (const level of LEVELS) {
  accuracy[level] = {};
  for (const tier of ONE_FILE_TIERS) {
    const racers = await simulateMany(opponent(level), 60, {
      tiers: [tier],
      length: 5,
      conflictChance: 1,
      seconds: 0,
    });
    accuracy[level][`tier ${tier}`] = percent(firstTryAccuracy(racers));
  }
}
console.log('\nAI chunks right at the first try, 300 puzzles a tier');
console.table(accuracy);

const levelsByLanguage = {};
for (const language of DEAL_LANGUAGES.filter((name) =>
  sources[name].curated.some((puzzle) => languageOfPuzzle(puzzle) === name),
)) {
  levelsByLanguage[language] = [];
  for (const level of LEVELS)
    levelsByLanguage[language].push(await simulateMany(opponent(level), MATCHES_PER_LANGUAGE, { language }));
}
console.log(
  `\nAI mean score, and chunks right at the first try, over ${MATCHES_PER_LANGUAGE} matches a language`,
);
const summary = (racers) => `${Math.round(meanScore(racers))}, ${percent(firstTryAccuracy(racers))}`;
console.table(
  mapValues(levelsByLanguage, (levels) =>
    Object.fromEntries(LEVELS.map((level, at) => [level, summary(levels[at])])),
  ),
);
const closest = (levels) =>
  Math.max(...levels.slice(1).map((racers, at) => meanScore(levels[at]) / meanScore(racers)));

const guesses = Object.keys(results).filter((name) => name.startsWith('guess'));
// A name, a share, and the least and the most that it may be.
const figures = [
  ['best blind strategy', Math.max(...Object.values(blind).flatMap(Object.values)), 0, 0.4],
  [
    'best blind strategy in a language',
    Math.max(...Object.values(byLanguage).flatMap(Object.values)),
    0,
    0.38,
  ],
  ['distinct tier-3 puzzles', distinctShare(dealMany(3, 5000, 'generated')), 0.95, 1],
  [
    "best guesser's share of the reader's score",
    Math.max(...guesses.map((name) => ofReader(results[name]))),
    -Infinity,
    0.25,
  ],
  [
    "a level's share of the next one's score",
    Math.max(...Object.values(levelsByLanguage).map(closest)),
    -Infinity,
    0.9,
  ],
  ['beginner beats junior', beats(results[BEGINNER], 'junior'), 0.5, 1],
  ['expert beats senior', beats(results[EXPERT], 'senior'), 0.25, 0.75],
].map(([name, share, least, most]) => ({ name, share, met: share >= least && share <= most }));
if (!figures.every(({ met }) => met)) process.exitCode = 1;
console.log(
  figures.map(({ name, share, met }) => `${name} ${percent(share)}${met ? '' : ' MISSED'}`).join(', '),
);
