import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';

export default async function stopSharedStack() {
  const stack = (globalThis as any).sharedStack;
  if (!stack) return;
  const logs = join(stack.directory, '.toolwarden/logs');
  // A service may shrug off a request that failed, so a missing permission need not fail any test.
  const denial = readdirSync(logs)
    .flatMap((name) => readFileSync(join(logs, name), 'utf8').split('\n'))
    .find((line) => line.includes('NATS refused to let'));
  await stack.destroy();
  rmSync(process.env.START_CACHE_DIRECTORY as string, { recursive: true, force: true });
  if (denial) throw new Error(`a service lacks a bus permission: ${denial}`);
}
