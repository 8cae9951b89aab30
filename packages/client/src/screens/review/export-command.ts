/** One word to a POSIX shell, whatever it holds. */
function quote(word: string): string {
  return /^[\w./:@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The command that makes a real repository of a puzzle. `pack` is the name of its pack's folder. */
export function exportCommand({ id, pack }: { id: string; pack?: string }): string {
  const folder = id.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '') || 'puzzle';
  const options = pack ? ['--pack', pack.replace(/^-/, './-')] : [];
  const words = id.startsWith('-') ? [...options, '--', id, folder] : [id, folder, ...options];
  return ['mergerace', 'export', ...words.map(quote)].join(' ');
}
