// What a single line seems to name, for files that no parser reads and for pairing the lines of two versions.

const IMPORT = /^import\b.* from ['"]([^'"]+)|^(?:import|using) ((?:static )?[\w.*]+);?$/;
const ENTRY = /^[\s,]*(?:(?:export|const|let|var) )*["']?([\w$@./-]+)["']?\s*(?::(?!:)|==(?=\d)|=(?!=))/;

export function importedBy(line: string): string | undefined {
  const [, module, name] = line.match(IMPORT) ?? [];
  return module ?? name;
}

/** What a line such as `"name": value` or `name = value` gives a value to. */
export function keyOf(line: string): string | undefined {
  return line.match(ENTRY)?.[1];
}
