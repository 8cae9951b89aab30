import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import type { ParserName } from '@mergerace/shared/languages/language';

/** The WebAssembly of tree-sitter and of each grammar, as its package ships it. */
export const WASM_FILES: Record<ParserName | 'runtime', string> = {
  runtime: 'web-tree-sitter/web-tree-sitter.wasm',
  c: 'tree-sitter-c/tree-sitter-c.wasm',
  css: 'tree-sitter-css/tree-sitter-css.wasm',
  go: 'tree-sitter-go/tree-sitter-go.wasm',
  java: 'tree-sitter-java/tree-sitter-java.wasm',
  javascript: 'tree-sitter-javascript/tree-sitter-javascript.wasm',
  json: 'tree-sitter-json/tree-sitter-json.wasm',
  php: 'tree-sitter-php/tree-sitter-php.wasm',
  python: 'tree-sitter-python/tree-sitter-python.wasm',
  ruby: 'tree-sitter-ruby/tree-sitter-ruby.wasm',
  rust: 'tree-sitter-rust/tree-sitter-rust.wasm',
  toml: '@tree-sitter-grammars/tree-sitter-toml/tree-sitter-toml.wasm',
  tsx: 'tree-sitter-typescript/tree-sitter-tsx.wasm',
  typescript: 'tree-sitter-typescript/tree-sitter-typescript.wasm',
  yaml: '@tree-sitter-grammars/tree-sitter-yaml/tree-sitter-yaml.wasm',
};

/** Where the build puts one of these files, within dist/. */
export function bundledName(file: string): string {
  return `grammars/${basename(file)}`;
}

export function locate(file: string): string {
  return import.meta.filename.endsWith('.ts')
    ? createRequire(import.meta.url).resolve(file)
    : join(import.meta.dirname, bundledName(file));
}
