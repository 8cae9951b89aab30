/** One word of a command that the user may paste into a POSIX shell, whatever it holds. */
export function shellWord(word: string): string {
  return /^[\p{L}\p{N}_./:@+-]+$/u.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

/** The same for a path, which must not be read as an option. */
export function shellPath(path: string): string {
  return shellWord(path.replace(/^-/, './-'));
}
