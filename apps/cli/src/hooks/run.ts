// This runs before every tool call, so it imports only what every run needs.
import type { HookAnswer, HookClient } from '@toolwarden/hooks';
import { Failure } from '../terminal/failure';
import { note } from '../terminal/output';
import { type HookOptions, isOffline, readOptions } from './options';

// More than a call may have. The rest is read too, or the client might fail to write it and not hear the answer.
const KEPT_INPUT_BYTES = 5 * 1024 * 1024;
const BAD_USAGE_WAIT_MS = 2_000;

/** Always answers, and ends the process: a client runs the call when its hook fails or takes too long. */
export async function runHook(client: HookClient, flags: string[]): Promise<void> {
  const chunks: Buffer[] = [];
  const input = readInput(chunks);
  let answer: HookAnswer;
  try {
    const options = await optionsIn(flags, input);
    await within(remainingMs(options), input, `the input did not end within ${options.timeout} seconds.`);
    answer = await answerTo(client, Buffer.concat(chunks), options);
  } catch (error) {
    const why = error instanceof Error ? error.message.replaceAll('\n', ' ') : String(error);
    answer = (await import('./judge')).answerFailure(client, Buffer.concat(chunks), why);
    if (isEmpty(answer)) note(`Toolwarden could not report this outcome: ${why}`);
  }
  await deliver(answer, flags.includes('--exit-code'));
}

async function deliver(answer: HookAnswer, byExitCodeToo: boolean): Promise<void> {
  // Cursor takes a hook that prints nothing for a broken one.
  if (isEmpty(answer) && answer.client !== 'cursor') process.exit(0);
  const refusal = byExitCodeToo && (await import('./judge')).refusalIn(answer);
  if (refusal) note(refusal);
  process.stdout.write(`${JSON.stringify(answer.body)}\n`, (error) => process.exit(error || refusal ? 2 : 0));
}

export const rehearse = async (): Promise<void> => (await import('./rehearsal')).rehearse();

const isEmpty = ({ body }: HookAnswer) => Object.keys(body).length === 0;

const remainingMs = ({ timeout }: HookOptions) => Math.max(1, Math.ceil((timeout - process.uptime()) * 1000));

async function answerTo(client: HookClient, input: Buffer, options: HookOptions): Promise<HookAnswer> {
  if (!isOffline(options))
    return (await import('./ask-gateway')).askGateway(client, input, options, remainingMs(options));
  return (await import('./judge')).judgeOffline(client, input, options, () => remainingMs(options));
}

/** Waits for the input before it throws, since an after-event must not be refused. */
async function optionsIn(flags: string[], input: Promise<void>): Promise<HookOptions> {
  try {
    return readOptions(flags);
  } catch (error) {
    await within(BAD_USAGE_WAIT_MS, input, '').catch(() => undefined);
    throw error;
  }
}

function readInput(chunks: Buffer[]): Promise<void> {
  let length = 0;
  return new Promise((resolve, reject) => {
    process.stdin.on('end', resolve).on('error', reject);
    process.stdin.on('data', (chunk: Buffer) => {
      if (length < KEPT_INPUT_BYTES) chunks.push(chunk);
      length += chunk.length;
    });
  });
}

function within(milliseconds: number, work: Promise<void>, complaint: string): Promise<void> {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Failure(complaint)), milliseconds);
    work.then(resolve, reject);
  });
}
