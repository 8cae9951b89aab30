import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** Whether a nickname can be shown to strangers. The list is English, and sees through most respellings. */
export function isPresentable(nickname: string): boolean {
  const spelledOut = nickname.replace(
    /(?<=(?<!\p{L})\p{L})[\s._*-]+(?=\p{L}(?!\p{L}))|\p{Default_Ignorable_Code_Point}/gu,
    '',
  );
  return !matcher.hasMatch(spelledOut);
}
