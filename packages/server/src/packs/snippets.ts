import { Snippet } from '@mergerace/shared/puzzle/generator/snippet';
import { PATHS } from '../paths.ts';
import { YamlFile, yamlFilesIn } from './yaml-file.ts';

export function readSnippet(path: string): Snippet {
  return new YamlFile(path).read(Snippet, (snippet) => snippet);
}

export function readSnippets(): Snippet[] {
  return yamlFilesIn(PATHS.snippets).map(readSnippet);
}
