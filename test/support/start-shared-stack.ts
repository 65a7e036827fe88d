import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
// Jest's module aliases do not apply to a global setup.
import { StackProcess } from '../../libs/harness/src';

export default async function startSharedStack() {
  process.env.START_CACHE_DIRECTORY = mkdtempSync(join(tmpdir(), 'toolwarden-starts-'));
  const preload = `--require ${JSON.stringify(join(__dirname, 'start-cache.cjs'))}`;
  process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} ${preload}`;

  const stack = await StackProcess.launch({
    args: ['--evaluators', '2', '--approval-replicas', '2', '--anomaly-replicas', '2'],
    env: { TOOLWARDEN_HOLD_SECONDS: '0.5', TOOLWARDEN_CHECKPOINT_SECONDS: '2' },
  });
  (globalThis as any).sharedStack = stack;
  process.env.SHARED_STACK_DIRECTORY = stack.directory;
}
