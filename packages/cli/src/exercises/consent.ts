import type { Command } from '@mergerace/shared/puzzle/key';

export function describeCommand({ run, files }: Command): string {
  return `${run}    (with ${Object.keys(files).join(', ')})`;
}

export const canAsk = (): boolean => Boolean(process.stdin.isTTY && process.stdout.isTTY);

/** A pack's command has the user's own rights, so it runs only on a clear yes. */
export async function agrees(message: string): Promise<boolean> {
  const { confirm } = await import('@clack/prompts');
  return (await confirm({ message, initialValue: false })) === true;
}
