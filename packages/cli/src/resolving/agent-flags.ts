import { InputError } from '@mergerace/shared/input-error';

/** As `addAgentOptions` parses them. */
export interface AgentFlags {
  /** A preset, or false for `--no-agent`. */
  agent?: string | false;
  agentCommand?: string;
  model?: string;
  timeout?: string;
  threshold?: string;
  maxFiles?: string;
  sendSecrets?: boolean | string;
  /** A command, or false for `--no-verify`. */
  verify?: string | false;
  verifyRuns?: string;
  verifyTimeout?: string;
}

/** The `conflictResolution` settings that the flags give, not yet checked. */
export function fromAgentFlags({
  agent,
  agentCommand,
  model,
  timeout,
  threshold,
  maxFiles,
  sendSecrets,
  verify,
  verifyRuns,
  verifyTimeout,
}: AgentFlags) {
  const named = agent || agentCommand ? true : undefined;
  return {
    enabled: agent === false ? false : named,
    confidenceThreshold: threshold,
    timeoutMs: timeout,
    maxFiles,
    sendSecrets,
    verify,
    verifyRuns,
    verifyTimeoutMs: verifyTimeout,
    agent: {
      preset: agent || undefined,
      command: agentCommand === undefined ? undefined : toWords(agentCommand),
      model,
    },
  };
}

/** The same from the environment, where an empty variable counts as unset. */
export function fromAgentVariables(env: NodeJS.ProcessEnv) {
  const read = (name: string) => env[`MERGERACE_${name}`] || undefined;
  const settings = fromAgentFlags({
    agent: read('AGENT'),
    agentCommand: read('AGENT_COMMAND'),
    model: read('MODEL'),
    timeout: read('TIMEOUT_MS'),
    threshold: read('CONFIDENCE_THRESHOLD'),
    maxFiles: read('MAX_FILES'),
    sendSecrets: read('SEND_SECRETS'),
    verify: read('VERIFY'),
    verifyRuns: read('VERIFY_RUNS'),
    verifyTimeout: read('VERIFY_TIMEOUT_MS'),
  });
  return { ...settings, enabled: read('AGENT_ENABLED') };
}

const QUOTED = /"([^"]*)"|'([^']*)'/g;
const WORD = new RegExp(`(?:${QUOTED.source}|[^\\s"'])+`, 'g');

/** A JSON list, or words that quotes may group. Nothing is expanded, since no shell is involved. */
function toWords(command: string): unknown {
  if (command.trimStart().startsWith('[')) {
    try {
      return JSON.parse(command);
    } catch (error) {
      throw new InputError(`The agent's command is no JSON list: ${(error as Error).message}`);
    }
  }
  if (command.replace(WORD, '').trim()) throw new InputError("The agent's command has an unclosed quote.");
  return (command.match(WORD) ?? []).map((word) => word.replace(QUOTED, '$1$2'));
}
