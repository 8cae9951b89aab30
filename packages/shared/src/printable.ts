// Controls steer a terminal, and direction overrides make it show text in another order.
const UNSAFE = /(?![\t\n])[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu;

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Text that is safe in a terminal. JSON stays JSON, with the same value. */
export function printable(text: string): string {
  return text.replace(UNSAFE, escaped);
}

/** For a name or a sentence, which must not pass for several lines of ours. */
export function printableLine(text: string): string {
  return printable(text).replaceAll('\n', escaped);
}
