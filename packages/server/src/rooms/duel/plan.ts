import type { Duel } from '@mergerace/shared/duel/duel';
import { type DuelRoom, type DuelRoomCreated, duelsOf } from '@mergerace/shared/duel/duel-room';
import { summaryOf } from '@mergerace/shared/duel/room-view';
import { BUILT_IN_PACK } from '@mergerace/shared/match/settings';
import { DuelRequest } from '@mergerace/shared/protocol/duel-messages';
import { parseOrRefuse } from '@mergerace/shared/protocol/messages';
import { DEFAULT_LANGUAGE } from '@mergerace/shared/puzzle/deal-language';
import { Random } from '@mergerace/shared/random';
import { Refusal } from '@mergerace/shared/refusal';
import type { Library } from '../../packs/library.ts';
import type { Services } from '../services.ts';

/** What a duel room can play. The id of a duel that is not built in starts with its pack's. */
export function offeredDuels({ packs }: Library): Duel[] {
  return packs.flatMap(({ id: pack, classOnly, duels }) =>
    classOnly || !duels
      ? []
      : duels().map((duel) => (pack === BUILT_IN_PACK ? duel : { ...duel, id: `${pack}/${duel.id}` })),
  );
}

export function duelNamed(library: Library, id: string): Duel {
  const duel = offeredDuels(library).find((other) => other.id === id);
  if (!duel) throw new Refusal('no-such-duel', { id });
  return duel;
}

export function planDuelRoom({ library, clock }: Services, body: unknown): DuelRoomCreated {
  const request = parseOrRefuse(DuelRequest, body);
  if (request.duel !== undefined) duelNamed(library, request.duel);
  return { type: 'created', at: clock.now(), ...request };
}

/** By chance: in the room's language, one that it has not just played, and of one round to begin with. */
export function dealDuel({ library, newSeed }: Services, room: DuelRoom): Duel {
  const { language } = room;
  const played = duelsOf(room).map(({ match }) => match.duel.id);
  const wishes: ((duel: Duel) => boolean)[] = [
    (duel) => summaryOf(duel).language === language,
    (duel) => [language, DEFAULT_LANGUAGE].some((name) => name === summaryOf(duel).language),
    ({ id }) => !played.includes(id),
    ({ id }) => id !== played.at(-1),
    ({ rounds }) => played.length > 0 || rounds.length === 1,
  ];
  const fitting = wishes.reduce(
    (duels, wish) => (duels.some(wish) ? duels.filter(wish) : duels),
    offeredDuels(library),
  );
  return new Random(newSeed()).oneOf(fitting);
}
