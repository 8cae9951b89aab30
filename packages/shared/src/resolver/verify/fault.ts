/** A reason why a merged file may not count as resolved. */
export interface Fault {
  kind: 'syntax' | 'duplicate' | 'undeclared' | 'unused' | 'outdated' | 'lost' | 'misplaced' | 'moved';
  /** One sentence, for a person. */
  reason: string;
  /** The chunk to blame, by index. Without one, any of them may be. */
  chunk?: number;
}

const MAX_QUOTED = 60;

export function quote(code: string): string {
  const short = code.trim().replace(/\s+/g, ' ');
  return `\`${short.length > MAX_QUOTED ? `${short.slice(0, MAX_QUOTED)}…` : short}\``;
}
