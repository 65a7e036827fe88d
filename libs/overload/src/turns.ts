import { Injectable } from '@nestjs/common';
import { Refusal } from '@toolwarden/contracts';
import { countShed } from '@toolwarden/service';

interface Waiter {
  since: number;
  start(): void;
  refuse(refusal: Refusal): void;
}

interface Line {
  workspaceId: string;
  waiters: Waiter[];
  usedMs: number;
  restsUntil: number;
}

// Half of what the SDK and the gateway wait for an answer.
const LONGEST_WAIT_MS = 5_000;
/** After so much work the next workspace is served, and the sockets are read. */
const SLICE_MS = 2;
const HEAVY_MS = 10;
const COMPANY_MS = 1_000;

const TOO_LATE = new Refusal(
  'unavailable',
  `the service is overloaded: the request waited over ${LONGEST_WAIT_MS} ms`,
);
const SETTLED = Promise.resolve();

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * Shares the one thread among workspaces by time, however many keys and calls each has. A turn
 * lasts until its taker waits for something outside the process, and the next begins only then.
 */
@Injectable()
export class Turns {
  /** In the order in which they are served. */
  private readonly lines = new Map<string, Line>();
  private current: Line | undefined;
  private isRunning = false;
  private startedAt = 0;
  private sliceEndsAt = 0;
  private processorMsAtSlice = 0;
  private lastWorkspaceId: string | undefined;
  private lastChangeAt = -Infinity;
  private alarm: NodeJS.Timeout | undefined;

  /** Rejects if the turn comes too long after `since`, a time of `performance.now()`. */
  take(workspaceId: string, since = performance.now()): Promise<void> {
    let line = this.lines.get(workspaceId);
    if (!line) this.lines.set(workspaceId, (line = { workspaceId, waiters: [], usedMs: 0, restsUntil: 0 }));
    const { waiters } = line;
    this.wake();
    return new Promise((start, refuse) => waiters.push({ since, start, refuse }));
  }

  private readonly wake = (): void => {
    if (this.isRunning) return;
    this.isRunning = true;
    this.beginSlice();
  };

  private readonly beginSlice = (): void => {
    this.sliceEndsAt = performance.now() + SLICE_MS;
    this.processorMsAtSlice = processorMs();
    void SETTLED.then(this.afterMicrotasks);
  };

  // A tick that a microtask asks for runs when no microtask is left.
  private readonly afterMicrotasks = (): void => process.nextTick(this.pass);

  private readonly pass = (): void => {
    const now = performance.now();
    if (this.current) this.charge(this.current, now);
    this.current = undefined;
    if (now >= this.sliceEndsAt) return void setImmediate(this.beginSlice);

    const line = this.nextLine(now);
    this.isRunning = line !== undefined;
    if (!line) return;
    if (line.workspaceId !== (this.lastWorkspaceId ?? line.workspaceId)) this.lastChangeAt = now;
    [this.current, this.startedAt, this.lastWorkspaceId] = [line, now, line.workspaceId];
    line.waiters.shift()?.start();
    void SETTLED.then(this.afterMicrotasks);
  };

  /** Another workspace's call needs the thread several times, and must not meet a heavy call at each. */
  private charge(line: Line, now: number): void {
    const spentMs = now - this.startedAt;
    const hasCompany = this.lines.size > 1 || this.startedAt - this.lastChangeAt < COMPANY_MS;
    // A call is not heavy just because the process was kept waiting for a processor.
    if (spentMs >= HEAVY_MS && hasCompany && processorMs() - this.processorMsAtSlice >= HEAVY_MS)
      line.restsUntil = now + spentMs;
    if ((line.usedMs += spentMs) < SLICE_MS) return;
    line.usedMs = 0;
    this.lines.delete(line.workspaceId);
    this.lines.set(line.workspaceId, line);
  }

  private nextLine(now: number): Line | undefined {
    let restEndsAt = Infinity;
    for (const line of this.lines.values()) {
      const { waiters, restsUntil } = line;
      while (now - (waiters[0]?.since ?? now) > LONGEST_WAIT_MS) {
        countShed('overload');
        waiters.shift()?.refuse(TOO_LATE);
      }
      if (restsUntil > now) restEndsAt = Math.min(restEndsAt, restsUntil);
      else if (waiters.length > 0) return line;
      else this.lines.delete(line.workspaceId);
    }
    clearTimeout(this.alarm);
    if (restEndsAt < Infinity) this.alarm = setTimeout(this.wake, restEndsAt - now);
    return undefined;
  }
}
