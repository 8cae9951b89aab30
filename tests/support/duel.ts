import { readDuel } from '@mergerace/server/packs/duels';
import { PATHS } from '@mergerace/server/paths';
import { Player, post } from './player.ts';

export const builtInDuel = (id) => readDuel(`${PATHS.puzzles}/duels/${id}.yaml`).duel;

/** The ticket, with its checks and right changes, that stands behind a view's branch. */
export function ticketOn(duel, branch) {
  return duel.rounds.flatMap(({ tickets }) => tickets).find((ticket) => ticket.branch === branch);
}

/** Makes a move in a scripted player's duel, and gives the view that answers it. */
export async function duelMove(player, action, text) {
  const { match, step } = player.duel;
  player.refused = undefined;
  player.room.send('duel', { match, step, action, ...(text === undefined ? {} : { text }) });
  await player.until(() => player.duel.step > step || player.refused);
  if (player.refused) throw new Error(player.refused.message);
  return player.duel;
}

export const reaching = (player, phase, round = 0) =>
  player.until(() => player.duel?.phase === phase && player.duel.round === round);

/** A duel room with two scripted players, past its countdown. They come in the order of the duel's tickets. */
export async function startDuel({ url, clock }, duel) {
  const { code } = await post(url, 'duels', { duel: duel.id });
  const players = [];
  for (const nickname of ['Ada', 'Bo']) players.push(await Player.connect(url, code, { nickname }));
  for (const { room } of players) room.send('ready', { ready: true });
  await Promise.all(players.map((player) => reaching(player, 'write')));
  clock.skip(1000);
  return players[0].duel.ticket.branch === duel.rounds[0].tickets[0].branch ? players : players.toReversed();
}

/** Pushes both changes in order, and pulls. */
export async function pushBoth([first, second], changes) {
  await duelMove(first, 'push', changes[0]);
  await duelMove(second, 'push', changes[1]);
  await duelMove(second, 'pull');
  await first.until(() => first.duel.merge);
}

/** Hurries the server's clock until something has happened. */
export function skipUntil(clock, happening, stepMs = 2000) {
  const timer = setInterval(() => clock.skip(stepMs), 20);
  return happening.finally(() => clearInterval(timer));
}
