import { type ChildProcess, spawn, type SpawnOptions } from 'node:child_process';
import { closeSync, openSync, readFileSync, renameSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { EXIT, Failure } from '../terminal/failure';
import { note } from '../terminal/output';

export interface ProcessSpec {
  name: string;
  command: string;
  args: string[];
  options: Pick<SpawnOptions, 'cwd' | 'env' | 'uid' | 'gid'>;
  /** Becomes the child's descriptor 3. */
  sharedDescriptor?: number | undefined;
  stopSignal?: NodeJS.Signals;
  isReady(): Promise<boolean>;
}

interface Member {
  spec: ProcessSpec;
  tier: number;
  child?: ChildProcess | undefined;
  exited?: Promise<unknown>;
}

const START_LIMIT_MS = 90_000;
const STOP_LIMIT_MS = 10_000;
const HEALTHY_AFTER_MS = 2_000;
const LOG_BYTES = 32 * 2 ** 20;

/** Starts processes tier by tier, restarts those that die, and stops them in the reverse order. */
export class Supervisor {
  private readonly members: Member[] = [];
  private readonly reaper = spawn(process.execPath, [join(__dirname, 'reaper.js')], {
    detached: true,
    env: {},
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  private readonly reaperExited = new Promise((resolve) => this.reaper.once('exit', resolve));
  private tiers = 0;
  private stopping = false;
  onRestart: () => void = () => undefined;
  onDeath = (name: string, log: string): void =>
    note(`${name} stopped, and is being started again; see ${log}`);

  constructor(private readonly logFolder: string) {
    this.reaper.stdin.on('error', () => undefined);
  }

  get pids(): Record<string, number[]> {
    const pids: Record<string, number[]> = { up: [process.pid] };
    for (const { spec, child } of this.members) if (child?.pid) (pids[spec.name] ??= []).push(child.pid);
    return pids;
  }

  async startTier(specs: ProcessSpec[]): Promise<void> {
    if (this.stopping) throw new Failure('Stopped.');
    const tier = this.tiers++;
    const members = specs.map((spec): Member => ({ spec, tier }));
    this.members.push(...members);
    for (const member of members) this.launch(member);
    await Promise.all(members.map((member) => this.awaitReady(member)));
    for (const member of members) void this.keepAlive(member);
  }

  async stop(): Promise<void> {
    this.stopping = true;
    for (let tier = this.tiers - 1; tier >= 0; tier--) {
      await Promise.all(this.members.filter((member) => member.tier === tier).map(terminate));
    }
    this.reaper.stdin.end();
    await this.reaperExited;
  }

  private logOf({ spec }: Member): string {
    return join(this.logFolder, `${spec.name}.log`);
  }

  private launch(member: Member): void {
    const { command, args, options, sharedDescriptor, stopSignal = 'SIGTERM' } = member.spec;
    const log = openLog(this.logOf(member));
    // In a group of its own, or Ctrl-C would stop the stores before the services have drained.
    const child = spawn(command, args, {
      ...options,
      detached: true,
      stdio: ['ignore', log, log, sharedDescriptor ?? 'ignore'],
    });
    closeSync(log);
    if (child.pid) this.reaper.stdin.write(`${child.pid} ${stopSignal}\n`);
    member.child = child;
    member.exited = new Promise((resolve) => child.once('exit', resolve).once('error', resolve)).then(() => {
      member.child = undefined;
      if (child.pid) this.reaper.stdin.write(`${child.pid}\n`);
    });
  }

  private async awaitReady(member: Member): Promise<void> {
    const deadline = Date.now() + START_LIMIT_MS;
    while (member.child && Date.now() < deadline) {
      if ((await member.spec.isReady()) && member.child) return;
      await sleep(50);
    }
    const lastLines = readFileSync(this.logOf(member), 'utf8').trimEnd().split('\n').slice(-5);
    throw new Failure(
      [`${member.spec.name} did not start. The end of ${this.logOf(member)}:`, ...lastLines],
      EXIT.failed,
    );
  }

  private async keepAlive(member: Member): Promise<void> {
    for (let delayMs = 100; ;) {
      const startedAt = Date.now();
      await member.exited;
      if (this.stopping) return;
      delayMs = Date.now() - startedAt > HEALTHY_AFTER_MS ? 100 : Math.min(delayMs * 2, 5_000);
      this.onDeath(member.spec.name, this.logOf(member));
      await sleep(delayMs, undefined, { ref: false });
      if (this.stopping) return;
      this.launch(member);
      this.onRestart();
    }
  }
}

async function terminate({ child, exited, spec }: Member): Promise<void> {
  child?.kill(spec.stopSignal ?? 'SIGTERM');
  child?.kill('SIGCONT');
  const force = setTimeout(() => child?.kill('SIGKILL'), STOP_LIMIT_MS);
  await exited;
  clearTimeout(force);
}

function openLog(file: string): number {
  if ((statSync(file, { throwIfNoEntry: false })?.size ?? 0) > LOG_BYTES) renameSync(file, `${file}.old`);
  return openSync(file, 'a', 0o600);
}
