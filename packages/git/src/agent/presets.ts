/** How to call an agent's command line with its tools off, and where its answer is. */
export interface Preset {
  /** `policyFile` is where `policy` was written. */
  command(model: string | undefined, policyFile: string): string[];
  needsModel?: boolean;
  env?: Record<string, string>;
  policy?: string;
  escape?(prompt: string): string;
  /** The model's own words within standard output. Throws the error that the output reports. */
  unwrap?(output: string): string;
}

export const PRESET_NAMES = ['claude', 'codex', 'gemini', 'opencode', 'ollama', 'llm'] as const;

const withModel = (model: string | undefined): string[] => (model ? ['--model', model] : []);

export const PRESETS: Record<(typeof PRESET_NAMES)[number], Preset> = {
  claude: {
    command: (model) => [
      ...['claude', '-p', '--output-format', 'json'],
      ...['--tools', '', '--strict-mcp-config', '--setting-sources='],
      ...withModel(model),
    ],
    unwrap(output) {
      const last = [readJson(output)].flat().findLast((event) => event?.type === 'result' || event?.result);
      if (last?.is_error) throw reported(last.result ?? last.subtype);
      return asText(last?.result);
    },
  },
  codex: {
    command: (model) => [
      ...['codex', 'exec', '--sandbox', 'read-only', '--skip-git-repo-check', '--ephemeral'],
      ...['--color', 'never', ...withModel(model), '-'],
    ],
  },
  gemini: {
    command: (model, policyFile) => [
      ...['gemini', '-p', 'Answer as the text above asks.', '--output-format', 'json'],
      ...['--skip-trust', '--policy', policyFile, ...withModel(model)],
    ],
    policy: '[[rule]]\ntoolName = "*"\ndecision = "deny"\npriority = 999\n',
    // Gemini would put the content of a file in place of `@path`.
    escape: (prompt) =>
      prompt.includes('@')
        ? `${prompt.replaceAll('@', '\\@')}\nOne backslash was put before every at sign above. Leave it out.\n`
        : prompt,
    unwrap(output) {
      const reply = readJson(output);
      if (reply?.error) throw reported(reply.error.message ?? reply.error);
      return asText(reply?.response);
    },
  },
  opencode: {
    command: (model) => ['opencode', 'run', '--format', 'json', ...withModel(model)],
    env: { OPENCODE_PERMISSION: '{"*":"deny"}' },
    unwrap(output) {
      const events = output.match(/^\{.*/gm)?.map(readJson) ?? [];
      const failure = events.find(({ type }) => type === 'error');
      if (failure) throw reported(failure.error?.data?.message ?? failure.error);
      return events.flatMap(({ type, part }) => (type === 'text' ? [asText(part?.text)] : [])).join('\n');
    },
  },
  ollama: {
    command: (model = '') => ['ollama', 'run', model, '--nowordwrap', '--hidethinking'],
    needsModel: true,
  },
  llm: {
    command: (model) => ['llm', ...(model ? ['-m', model] : []), '--no-stream', '--no-log'],
  },
};

/** An error that the agent's own program describes, which says more than its exit status. */
export class ReportedError extends Error {}

function reported(cause: unknown): Error {
  return new ReportedError(typeof cause === 'string' ? cause : JSON.stringify(cause));
}

function readJson(text: string) {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error("The agent's output is not in the format that its preset expects.");
  }
}

function asText(value: unknown): string {
  return typeof value === 'string' ? value : '';
}
