import { Refusal } from '../refusal.ts';
import {
  type Duel,
  type DuelRound,
  MAIN_BRANCH,
  MERGES_FOLDER,
  otherPlace,
  PLACES,
  type Place,
} from './duel.ts';
import { type NumberedDuel, positionOf } from './duel-match.ts';
import { type Mover, passedCommit, phaseOf, seatOf } from './pair.ts';
import type { SeatLookup } from './view.ts';

const GAME = 'Mergerace';
const AI = 'Resolver';

export interface HistoryCommit {
  /** Their places in the history. */
  parents: number[];
  author: string;
  at: number;
  message: string;
  text: string;
}

/** A duel as git would hold it. A commit comes after its parents. */
export interface History extends Pick<Duel, 'id' | 'path'> {
  commits: HistoryCommit[];
  branches: Record<string, number>;
}

/** The rounds that are over. Each ticket's branch stays at its change, so that git can make the merge again. */
export function historyOf(played: NumberedDuel | undefined, viewer: string, seats: SeatLookup): History {
  const pair = played && positionOf(played.match, viewer)?.pair;
  if (!played || !pair) throw new Refusal('not-in-duel');
  const {
    clock,
    match: { duel },
  } = played;
  const commits: HistoryCommit[] = [];
  const branches: History['branches'] = {};
  const commit = (parents: number[], author: string, ms: number, message: string, text: string): number =>
    commits.push({ parents, author, at: clock.startsAt + ms, message, text }) - 1;
  const authorOf = (place: Place, by: Mover): string => {
    const seat = seatOf(pair, place);
    return !seat || by === 'stand-in' ? AI : (seats(seat)?.nickname ?? 'Player');
  };

  let main = commit([], GAME, 0, duel.title, (duel.rounds[0] as DuelRound).base);
  for (const [index, round] of pair.rounds.entries()) {
    const { pull, firstPush } = round;
    if (!pull || firstPush === null || (!clock.over && phaseOf(round) !== 'look-back')) break;
    const { tickets, merged } = duel.rounds[index] as DuelRound;
    if (commits[main]?.text !== round.base)
      main = commit([main], GAME, round.startMs, 'Go on from the model merge', round.base);

    const changes = PLACES.map((place) => {
      const { push } = round.work[place];
      const { title, branch } = tickets[place];
      if (!push) return main;
      branches[branch] = commit([main], authorOf(place, push.by), push.ms, title, push.text);
      return branches[branch];
    });

    const mergeBy = (place: Place, author: string, ms: number, text: string): number => {
      const other = otherPlace(place);
      const message = `Merge branch '${tickets[other].branch}' into ${tickets[place].branch}`;
      return commit([changes[place], changes[other]] as number[], author, ms, message, text);
    };
    const merges = PLACES.map((place) => {
      const passed = passedCommit(round.work[place]);
      if (!passed) return undefined;
      const made = mergeBy(place, authorOf(place, passed.by), passed.ms, passed.text);
      branches[`${MERGES_FOLDER}/${tickets[place].branch}`] = made;
      return made;
    });
    const puller = otherPlace(firstPush);
    main = pull.clean?.verdict.passed
      ? mergeBy(puller, authorOf(puller, round.work[puller].push?.by ?? 'player'), pull.ms, pull.clean.text)
      : (merges[round.firstMerge ?? 0] ?? mergeBy(puller, GAME, pull.ms, merged));
  }
  return { id: duel.id, path: duel.path, commits, branches: { ...branches, [MAIN_BRANCH]: main } };
}
