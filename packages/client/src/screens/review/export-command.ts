import { shellPath, shellWord } from '@mergerace/shared/shell';

/** The command that makes a real repository of a puzzle. `pack` is the name of its pack's folder. */
export function exportCommand({ id, pack }: { id: string; pack?: string }): string {
  const folder = id.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'puzzle';
  const names = [shellWord(id), folder];
  const options = pack ? ['--pack', shellPath(pack)] : [];
  const words = id.startsWith('-') ? [...options, '--', ...names] : [...names, ...options];
  return ['mergerace', 'export', ...words].join(' ');
}
