export const USUAL_MARKER_SIZE = 7;

/** The length of the conflict markers in a file with these attributes. */
export function markerSizeOf(attributes: ReadonlyMap<string, string>): number {
  return Number(attributes.get('conflict-marker-size')?.match(/^[1-9]\d*$/)?.[0] ?? USUAL_MARKER_SIZE);
}
