import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cleanEnvironment, CLI } from '@toolwarden/harness';

/** One more replica, started with `toolwarden serve`. */
export async function serve(service: string, env: Record<string, string>) {
  const child = spawn(process.execPath, [CLI, 'serve', service], {
    env: { ...cleanEnvironment(), PORT: '0', ...env },
  });
  const closed = once(child, 'close');
  let log = '';
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', (chunk) => {
      const ready = /"url":"([^"]+)"/.exec((log += chunk));
      if (ready?.[1]) resolve(ready[1]);
    });
    void closed.then(() => reject(new Error(`${service} did not start: ${log}`)));
  });
  return {
    url,
    log: () => log,
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal);
      return (await closed)[0];
    },
  };
}
