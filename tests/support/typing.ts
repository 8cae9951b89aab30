import { languageOf } from '@mergerace/shared/puzzle/language';

/** The same resolution with a line added, so that the judge does not know the text and has to run it. */
export function unknownToJudge({ path }, lines) {
  return [...lines, { javascript: '// typed', json: '' }[languageOf(path)] ?? '# typed'];
}
