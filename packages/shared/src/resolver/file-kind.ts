import type { Language } from '../languages/language.ts';
import { languageOf } from '../languages/languages.ts';

export type FileKind = Language['kind'] | 'changelog';

const CHANGELOG = /(?:^|\/)(?:change(?:s|log)|history|news|release[-_]?notes|releases)(\.\w+)?$/i;

export function kindOf(path: string): FileKind {
  const { kind } = languageOf(path);
  const [name, extension] = path.match(CHANGELOG) ?? [];
  return name && (!extension || kind === 'prose') ? 'changelog' : kind;
}
