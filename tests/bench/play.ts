// How blind strategies, modelled players and the AI levels fare, in simulation with the real judge.
import { LEVELS } from '@mergerace/shared/match/settings';
import { TIERS } from '@mergerace/shared/puzzle/tiers';
import {
  BLIND,
  blindAccuracy,
  dealMany,
  distinctShare,
  firstTryAccuracy,
  guesser,
  meanScore,
  opponent,
  reader,
  simulateMany,
} from '../support/simulation.ts';

const MATCHES = 200;
const percent = (share) => `${(share * 100).toFixed(1)}%`;
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

console.log('Blind strategies, right on keyed chunks as dealt');
console.table(
  Object.fromEntries(
    [2, 3, 4].map((tier) => [`tier ${tier}`, mapValues(blindAccuracy(dealMany(tier, 3000)), percent)]),
  ),
);
console.log(
  `Distinct among 5,000 generated tier-3 puzzles: ${percent(distinctShare(dealMany(3, 5000, 'generated')))}`,
);

const players = {
  'reader: 8 s, 90%': reader(8000, 0.9),
  'beginner: 20 s, 65%': reader(20_000, 0.65),
  'expert: 5 s, 95%': reader(5000, 0.95),
  'guess: at random': guesser(),
  ...Object.fromEntries(
    Object.entries(BLIND).map(([name, strategy]) => [`guess: ${name}`, guesser(strategy)]),
  ),
  ...Object.fromEntries(LEVELS.map((level) => [`AI ${level}`, opponent(level)])),
};
const results = {};
for (const [name, player] of Object.entries(players)) results[name] = await simulateMany(player, MATCHES);
const beats = (racers, level) =>
  percent(racers.filter(({ score }, seed) => score > results[`AI ${level}`][seed].score).length / MATCHES);
console.log(`\nOver ${MATCHES} default matches`);
console.table(
  mapValues(results, (racers) => ({
    score: Math.round(meanScore(racers)),
    'of reader': percent(meanScore(racers) / meanScore(results['reader: 8 s, 90%'])),
    ...Object.fromEntries(LEVELS.map((level) => [`beats ${level}`, beats(racers, level)])),
  })),
);

const accuracy = {};
for (const level of LEVELS) {
  accuracy[level] = {};
  for (const tier of TIERS) {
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
