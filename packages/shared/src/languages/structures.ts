import { cStructure } from './c.ts';
import { goStructure } from './go.ts';
import { javaStructure } from './java.ts';
import { javascriptStructure } from './javascript.ts';
import { jsonStructure } from './json.ts';
import type { ParserName } from './language.ts';
import { phpStructure } from './php.ts';
import { pythonStructure } from './python.ts';
import { rubyStructure } from './ruby.ts';
import { rustStructure } from './rust.ts';
import type { Structure } from './structure.ts';
import { tomlStructure } from './toml.ts';
import { yamlStructure } from './yaml.ts';

export const STRUCTURES: Record<ParserName, Structure> = {
  c: cStructure,
  // A later rule overrides an earlier one, so order matters everywhere.
  css: { entryName: () => undefined },
  go: goStructure,
  java: javaStructure,
  javascript: javascriptStructure,
  json: jsonStructure,
  php: phpStructure,
  python: pythonStructure,
  ruby: rubyStructure,
  rust: rustStructure,
  toml: tomlStructure,
  tsx: javascriptStructure,
  typescript: javascriptStructure,
  yaml: yamlStructure,
};
