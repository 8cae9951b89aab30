import { printableLine } from '@mergerace/shared/printable';

/** Prints lines that hold text from a pack or a server, which must not steer the terminal. */
export function printLines(lines: readonly string[]): void {
  console.log(lines.map(printableLine).join('\n'));
}

/** Warnings go to standard error, so that JSON on standard output stays whole. */
export function printWarnings(warnings: readonly string[]): void {
  for (const warning of warnings) console.error(`warning: ${printableLine(warning)}`);
}
