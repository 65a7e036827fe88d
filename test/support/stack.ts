import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { readStackInfo, type StackInfo } from '@toolwarden/harness';
import { connect, type ConnectionOptions, credsAuthenticator } from 'nats';
import { Client } from 'pg';

/** One stack with two replicas each of evaluation, approvals and anomaly serves every suite that breaks nothing. Each test has its own workspace. */
export const sharedDirectory = process.env.SHARED_STACK_DIRECTORY as string;
export const shared = readStackInfo(sharedDirectory);

/** Tries until `attempt` stops throwing, less and less often, since each try takes time from what it waits for. */
export async function eventually<Result>(
  attempt: () => Result | Promise<Result>,
  limitMs = 40_000,
): Promise<Result> {
  const deadline = Date.now() + limitMs;
  for (let pause = 25; ; pause = Math.min(pause * 1.25, 250)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await setTimeout(pause);
  }
}

export async function sql(url: string, text: string, values: unknown[] = []) {
  const client = new Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** On a busy machine, signing in can outlast the two seconds that NATS allows. */
export async function connectPatiently(options: ConnectionOptions) {
  for (let tries = 1; ; tries++) {
    try {
      return await connect({ timeout: 8_000, ...options });
    } catch (error: any) {
      if (tries === 5 || !/timeout/i.test(error.code)) throw error;
    }
  }
}

export function connectAsService(stack: StackInfo) {
  return connectPatiently({
    servers: stack.nats_url,
    authenticator: credsAuthenticator(readFileSync(stack.stores.NATS_CREDS_FILE)),
  });
}

export function allLogs(directory: string) {
  const folder = join(directory, '.toolwarden/logs');
  return readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .join('');
}

export async function metric(urls: string[], series: string) {
  const pages = await Promise.all(urls.map(async (url) => (await fetch(`${url}/metrics`)).text()));
  return pages.map((page) => {
    const line = page.split('\n').find((candidate) => candidate.startsWith(series));
    return line === undefined ? undefined : Number(line.split(' ').at(-1));
  });
}

export function isAlive(pid: number) {
  try {
    process.kill(pid, 0);
  } catch {
    return false;
  }
  // Where nothing reaps orphans, an ended process lingers as a zombie.
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return process.platform !== 'linux';
  }
}
