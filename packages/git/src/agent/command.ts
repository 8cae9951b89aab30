import { isUtf8 } from 'node:buffer';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { excerpt } from './excerpt.ts';
import { type Preset, ReportedError } from './presets.ts';

const MAX_OUTPUT_MEGABYTES = 2;
const LAST_OUTPUT_MS = 1000;

/** Git, npm and the shell set these. They would tell an agent where the repository is. */
const REPOSITORY_VARIABLES = /^(GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR)|OLDPWD|INIT_CWD)$/;

export interface Call {
  preset: Preset;
  model?: string;
  prompt: string;
  timeoutMs: number;
  signal?: AbortSignal;
}

/** Runs an agent once, with no shell and in an empty folder. Gives the model's words, untrimmed. */
export async function runAgent(call: Call): Promise<string> {
  const scratch = mkdtempSync(join(tmpdir(), 'mergerace-agent-'));
  const remove = () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
  process.once('exit', remove);
  try {
    const { versionCheck } = call.preset;
    if (versionCheck) {
      const preset = { command: () => versionCheck.command };
      const version = await runIn(scratch, { ...call, preset, prompt: '' });
      if (!versionCheck.accepted.test(version))
        throw new Error(`${versionCheck.refusal} This is version: ${excerpt(version)}`);
    }
    return await runIn(scratch, call);
  } finally {
    process.off('exit', remove);
    remove();
  }
}

async function runIn(scratch: string, { preset, model, prompt, timeoutMs, signal }: Call): Promise<string> {
  const [cwd, policyFile] = [join(scratch, 'work'), join(scratch, 'policy.toml')];
  mkdirSync(cwd, { recursive: true });
  if (preset.policy) writeFileSync(policyFile, preset.policy);
  const [program = '', ...args] = preset.command(model, policyFile);
  const inherited = Object.entries(process.env).filter(([name]) => !REPOSITORY_VARIABLES.test(name));

  const child = execa(program, args, {
    cwd,
    env: { ...Object.fromEntries(inherited), PWD: cwd, NO_COLOR: '1', ...preset.env?.() },
    extendEnv: false,
    input: preset.escape?.(prompt) ?? prompt,
    encoding: 'buffer',
    stripFinalNewline: false,
    maxBuffer: MAX_OUTPUT_MEGABYTES * 1e6,
    timeout: timeoutMs,
    cancelSignal: signal,
    // An agent has nothing to save, and a signal that it could ignore would leave it running after we exit.
    killSignal: 'SIGKILL',
    killDescendants: true,
    reject: false,
  });
  // Children that outlive the agent keep its output open, so they are killed. A daemon that has left the
  // process group cannot be, so the pipes are closed after a last wait.
  child.nodeChildProcess.once('exit', () => {
    child.kill();
    const closePipes = () => {
      for (const stream of child.nodeChildProcess.stdio) stream?.destroy();
    };
    // An immediate runs only after what is waiting in the pipes has been read.
    setTimeout(() => setImmediate(closePipes), LAST_OUTPUT_MS).unref();
  });
  const result = await child;

  signal?.throwIfAborted();
  if (result.code === 'ENOENT') throw new Error(`The agent's command "${program}" was not found.`);
  if (result.timedOut) throw new Error(`The agent timed out after ${timeoutMs} ms.`);
  if (result.isMaxBuffer)
    throw new Error(`The agent wrote more than the limit of ${MAX_OUTPUT_MEGABYTES} MB.`);
  if (result.exitCode === undefined && !result.signal)
    throw new Error(`The agent's command "${program}" could not be started: ${result.code}.`);

  const output = new TextDecoder().decode(result.stdout);
  let words = output;
  try {
    words = preset.unwrap?.(output) ?? output;
  } catch (error) {
    if (error instanceof ReportedError)
      throw new Error(`The agent reported an error: ${excerpt(error.message)}`);
    if (result.exitCode === 0) throw error;
  }
  if (result.exitCode !== 0) {
    const ending = result.signal
      ? `was ended by ${result.signal}`
      : `failed with exit status ${result.exitCode}`;
    const said = excerpt(new TextDecoder().decode(result.stderr).trim() || output, 'end');
    throw new Error(`The agent ${ending}${said ? `: ${said}` : '.'}`);
  }
  if (!isUtf8(result.stdout)) throw new Error("The agent's reply is not UTF-8 text.");
  return words;
}
