const VERSION =
  /(?<![\d.])\d+(?:\.(?:\d+|x\b))+(?:[-.]?(?:alpha|beta|rc|dev|pre|snapshot|[abm](?=\d))[-.]?\d*)?/i;

/** The first version number in a text. */
export function findVersion(text: string): string | undefined {
  return text.match(VERSION)?.[0];
}

/** Positive where `a` is the later version. A release is later than its previews. */
export function compareVersions(a: string, b: string): number {
  const [releaseA = '', previewA = ''] = a.split(/[-.]?(?=[a-wA-W])(.*)/);
  const [releaseB = '', previewB = ''] = b.split(/[-.]?(?=[a-wA-W])(.*)/);
  const padded = (text: string): string => text.replace(/\d+/g, (digits) => digits.padStart(12, '0'));
  const compare = (one: string, other: string): number =>
    Number(padded(one) > padded(other)) - Number(padded(one) < padded(other));
  return compare(releaseA, releaseB) || compare(previewA || '~', previewB || '~');
}
