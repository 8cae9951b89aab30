/** Prints lines that hold text from a pack or a server, which must not steer the terminal. */
export function printLines(lines: readonly string[]): void {
  console.log(lines.map(printable).join('\n'));
}

export function printable(text: string): string {
  return text.replace(/(?!\t)\p{Cc}/gu, ' ');
}
