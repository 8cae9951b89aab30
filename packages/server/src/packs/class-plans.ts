import { ClassPlan } from '@mergerace/shared/classroom/plan';
import { counterpartsOf, DEAL_LANGUAGES, type DealLanguage } from '@mergerace/shared/puzzle/deal-language';
import type { Puzzle } from '@mergerace/shared/puzzle/puzzle';
import { PATHS } from '../paths.ts';
import { YamlFile, yamlFilesIn } from './yaml-file.ts';

export function readClassPlans(): ClassPlan[] {
  return yamlFilesIn(PATHS.plans).map((path) => new YamlFile(path).read(ClassPlan, (plan) => plan));
}

/** The plans with their puzzles' counterparts, for each language that has them all. */
export function plansByLanguage(
  plans: readonly ClassPlan[],
  puzzles: readonly Puzzle[],
): Partial<Record<DealLanguage, ClassPlan[]>> {
  const named = plans.flatMap(({ rounds }) => rounds.flatMap((round) => round.puzzles));
  const planIn = (plan: ClassPlan, language: DealLanguage): ClassPlan => ({
    ...plan,
    rounds: plan.rounds.map((round) => ({
      ...round,
      language,
      puzzles: counterpartsOf(round.puzzles, puzzles, language)?.map(({ id }) => id) ?? [],
    })),
  });
  return Object.fromEntries(
    DEAL_LANGUAGES.filter((language) => counterpartsOf(named, puzzles, language)).map((language) => [
      language,
      plans.map((plan) => planIn(plan, language)),
    ]),
  );
}
