import type { Skill } from '@mergerace/shared/race/race-room';
import { rate, rating } from 'openskill';

export const NEW_SKILL: Skill = rating();

/** A newcomer has 1,000. It is the estimate itself, so a loss never raises it as a cautious bound would. */
export function ratingOf({ mu }: Pick<Skill, 'mu'>): number {
  return Math.round(40 * mu);
}

/** The skills after a race. Equal places are a draw. */
export function rated(skills: readonly Skill[], places: number[]): Skill[] {
  const teams = skills.map(({ mu, sigma }) => [{ mu, sigma }]);
  return rate(teams, { rank: places }).map(([skill]) => skill as Skill);
}
