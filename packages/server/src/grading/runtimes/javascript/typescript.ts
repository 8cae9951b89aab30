import { transform } from 'sucrase';
import { Thrown } from './context.ts';

/** TypeScript as JavaScript, with every line where it was. Types are not checked. */
export function stripTypes(source: string): string {
  try {
    return transform(source, { transforms: ['typescript'], disableESTransforms: true }).code;
  } catch (error) {
    if (error instanceof RangeError) throw error;
    const [, cause, line] = /^(.*?)(?: \((\d+):\d+\))?$/s.exec((error as Error).message) ?? [];
    throw new Thrown(`SyntaxError: ${cause}`, line ? Number(line) : undefined);
  }
}
