// Ends the stack's processes if `up` is killed before it can. It reads "<pid> <signal>" for each
// process that starts and "<pid>" for each that ends; the pipe closes when `up` is gone.
import { createInterface } from 'node:readline';

const living = new Map<number, string>();

createInterface({ input: process.stdin })
  .on('line', (line) => {
    const [pid, signal] = line.split(' ');
    if (signal) living.set(Number(pid), signal);
    else living.delete(Number(pid));
  })
  .on('close', () => {
    for (const [pid, signal] of living) {
      try {
        process.kill(pid, signal);
        process.kill(pid, 'SIGCONT');
      } catch {
        // It has already ended.
      }
    }
  });
