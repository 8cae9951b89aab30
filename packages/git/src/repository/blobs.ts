import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import type { Blob } from '@mergerace/shared/merge/tree';

export function bufferOf({ content, binary }: Blob): Buffer {
  return Buffer.from(content, binary ? 'base64' : 'utf8');
}

/** Text keeps its byte-order mark, so that it gives the same bytes back. */
export function toBlob(bytes: Buffer): Blob {
  return isUtf8(bytes) && !bytes.includes(0)
    ? { content: bytes.toString() }
    : { content: bytes.toString('base64'), binary: true };
}

export function modeOf({ executable }: Blob): string {
  return executable ? '100755' : '100644';
}

/** The id that git gives a file. Any id from the repository shows which hash it uses. */
export function idOf(blob: Blob, anyId: string): string {
  const bytes = bufferOf(blob);
  return createHash(anyId.length === 40 ? 'sha1' : 'sha256')
    .update(`blob ${bytes.length}\0`)
    .update(bytes)
    .digest('hex');
}
