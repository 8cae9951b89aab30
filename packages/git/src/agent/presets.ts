import type { Capacity } from './prompt.ts';

/** How to call an agent's command line with its tools off, and where its answer is. */
export interface Preset {
  /** `policyFile` is where `policy` was written. */
  command(model: string | undefined, policyFile: string): string[];
  needsModel?: boolean;
  /** For a program whose tools can be turned off in some versions only. */
  versionCheck?: { command: string[]; accepted: RegExp; refusal: string };
  /** For a program that cuts a long prompt short without saying so. */
  capacity?(): Capacity;
  env?(): Record<string, string>;
  policy?: string;
  escape?(prompt: string): string;
  /** The model's own words within standard output. Throws the error that the output reports. */
  unwrap?(output: string): string;
}

export const PRESET_NAMES = ['claude', 'codex', 'gemini', 'opencode', 'ollama', 'llm'] as const;

const OLLAMA_DEFAULT_TOKENS = 4096;
/** A token of code is about three bytes, and a third of the tokens are left for the answer. */
const PROMPT_BYTES_PER_TOKEN = 2;

const words = (text: string): string[] => text.split(' ');
const withModel = (model: string | undefined): string[] => (model ? ['--model', model] : []);

export const PRESETS: Record<(typeof PRESET_NAMES)[number], Preset> = {
  claude: {
    command: (model) => [
      ...words('claude -p --output-format json --no-session-persistence --strict-mcp-config --tools'),
      '',
      // The user's settings may hold the login, or a company's gateway. Their hooks must not run.
      ...words('--setting-sources=user --settings {"disableAllHooks":true}'),
      ...withModel(model),
    ],
    // No plugins or CLAUDE.md, and no file in place of `@path`. Unlike flags, these do not fail on older versions.
    env: () => ({ CLAUDE_CODE_SAFE_MODE: '1', CLAUDE_CODE_DISABLE_ATTACHMENTS: '1' }),
    unwrap(output) {
      const last = [readJson(output)].flat().findLast((event) => event?.type === 'result' || event?.result);
      if (last?.is_error) throw reported(last.result ?? last.subtype);
      return asText(last?.result);
    },
  },
  codex: {
    command: (model) => [
      ...words('codex exec --sandbox read-only --skip-git-repo-check --ephemeral --color never'),
      ...withModel(model),
      '-',
    ],
  },
  gemini: {
    command: (model, policyFile) => [
      'gemini',
      '-p',
      'Answer as the text above asks.',
      ...words('--output-format json --skip-trust --policy'),
      policyFile,
      ...withModel(model),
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
    command: (model) => [
      ...words('opencode run --format json --agent mergerace-no-tools'),
      ...withModel(model),
    ],
    versionCheck: {
      command: ['opencode', '--version'],
      accepted: /^\D*1\.[1-9]/,
      refusal:
        'The opencode preset can turn tools off only in versions from 1.1 to before 2, so it sent nothing. ' +
        'Version 2 ignores the setting, and runs in a shared server.',
    },
    env() {
      const config = readJson(
        process.env.OPENCODE_CONFIG_CONTENT || '{}',
        'OPENCODE_CONFIG_CONTENT is not plain JSON.',
      );
      // The last rule that matches wins, and an agent's own rules come after all of the user's.
      const agent = { 'mergerace-no-tools': { mode: 'primary', permission: { '*': 'deny' } } };
      return {
        OPENCODE_CONFIG_CONTENT: JSON.stringify({ ...config, agent, share: 'disabled' }),
        OPENCODE_PERMISSION: '{"*":"deny"}',
      };
    },
    unwrap(output) {
      const events = output.match(/^\{.*/gm)?.map((line) => readJson(line)) ?? [];
      const failure = events.find(({ type }) => type === 'error');
      if (failure) throw reported(failure.error?.data?.message ?? failure.error);
      return events.flatMap(({ type, part }) => (type === 'text' ? [asText(part?.text)] : [])).join('\n');
    },
  },
  ollama: {
    command: (model = '') => ['ollama', 'run', model, '--nowordwrap', '--hidethinking'],
    needsModel: true,
    // `ollama run` has no flag for the context length. Its server takes it from this variable.
    capacity() {
      const tokens = Number(process.env.OLLAMA_CONTEXT_LENGTH) || OLLAMA_DEFAULT_TOKENS;
      return {
        bytes: tokens * PROMPT_BYTES_PER_TOKEN,
        cause: `it would not fit Ollama's context of ${tokens} tokens. Raise OLLAMA_CONTEXT_LENGTH, for Ollama's server and here`,
      };
    },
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

function readJson(
  text: string,
  complaint = "The agent's output is not in the format that its preset expects.",
) {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(complaint);
  }
}

function asText(value: unknown): string {
  return typeof value === 'string' ? value : '';
}
