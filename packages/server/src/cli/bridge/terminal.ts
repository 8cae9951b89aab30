/** A word of a command that the user may paste into a shell. */
export function shellWord(text: string): string {
  return /^[\p{L}\p{N}_./:@+-]+$/u.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

/** Prints lines that hold text from a pack or a server, which must not steer the terminal. */
export function printLines(lines: readonly string[]): void {
  console.log(lines.map((line) => line.replace(/\p{Cc}/gu, ' ')).join('\n'));
}
