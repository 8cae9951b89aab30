import { type DestinationStream, type Level, type Logger, pino } from 'pino';

/** An outage makes every room fail alike, so a message is repeated only this often, with a count. */
const REPEAT_MS = 10_000;
const WARNING = 40;

/** JSON lines. Callers pass no keys or players' text, and errors lose whatever may hold them. */
export function createLog(level: Level, destination: DestinationStream = process.stderr): Logger {
  const said = new Map<unknown, { at: number; skipped: number }>();
  return pino(
    {
      level,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describe },
      hooks: {
        logMethod(args, write, severity) {
          if (severity < WARNING) return write.apply(this, args);
          const [fields, message] = typeof args[0] === 'string' ? [{}, args[0]] : args;
          const last = said.get(message);
          if (last && performance.now() - last.at < REPEAT_MS) return void last.skipped++;
          said.set(message, { at: performance.now(), skipped: 0 });
          write.call(this, { ...(fields as object), skipped: last?.skipped || undefined }, message);
        },
      },
    },
    destination,
  );
}

/** Copies only known fields of an error, because libraries attach queries, rows and requests to theirs. */
function describe(error: unknown, depth = 0): object {
  if (!(error instanceof Error)) return { type: typeof error };
  // A parser's message quotes its input.
  const quotesInput = error instanceof SyntaxError || error instanceof URIError;
  return {
    type: error.constructor.name,
    code: (error as NodeJS.ErrnoException).code,
    message: quotesInput ? undefined : error.message.replace(/:\/\/\S*@/g, '://'),
    stack: error.stack?.replace(error.message, '').match(/(?<=^ {4}at ).*/gm) ?? undefined,
    cause: error.cause && depth < 3 ? describe(error.cause, depth + 1) : undefined,
  };
}

/** Where a URL leads, without its user, password or parameters. */
export function placeOf(url: string): string {
  const { protocol, host, pathname } = new URL(url);
  return `${protocol}//${host}${pathname}`;
}
