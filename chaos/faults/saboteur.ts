import { cpSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@toolwarden/contracts';
import type { Fleet } from '../fleet/fleet';
import { replicaName } from '../fleet/replicas';
import { type Journal, now, type Strike } from '../history';
import { keepTrying, sleepUntil } from '../patience';
import type { Crew } from '../traffic/crew';
import { type Fault, nameOf } from './schedule';

// For what an earlier fault left down. A service that starts while PostgreSQL is away has to start twice.
const WAIT_MS = 120_000;

/** Brings the faults about. They overlap, but those on one store or replica take turns. */
export class Saboteur {
  private readonly turns = new Map<string, Promise<void>>();

  constructor(
    private readonly fleet: Fleet,
    private readonly crew: Crew,
    private readonly journal: Journal,
  ) {}

  async follow(schedule: Fault[]): Promise<void> {
    const start = now();
    for (const fault of schedule) {
      await sleepUntil(start + fault.atMs);
      const target = targetOf(fault);
      const earlier = this.turns.get(target) ?? Promise.resolve();
      this.turns.set(
        target,
        earlier.then(() => this.strike(fault, target)),
      );
    }
    await Promise.all(this.turns.values());
  }

  private async strike(fault: Fault, target: string): Promise<void> {
    const strike: Strike = { fault: nameOf(fault), target, begunAt: now(), endedAt: now() };
    this.journal.strikes.push(strike);
    try {
      if (fault.action === 'kill the stream leader') await this.killLeader(fault, strike);
      else if (fault.action === 'rewind redis') await this.rewindRedis(fault);
      else if (fault.action === 'pause') await this.whilePaused(target, () => sleep(fault.forMs));
      // SIGINT is PostgreSQL's clean shutdown that does not wait for its clients.
      else await this.end(target, fault.action === 'restart postgres' ? 'SIGINT' : 'SIGKILL');
    } catch (error) {
      strike.missed = messageOf(error);
    }
    strike.endedAt = now();
  }

  private async killLeader({ forMs }: Fault, strike: Strike): Promise<void> {
    const { cluster } = this.fleet;
    const leader = (strike.target = await keepTrying(now() + WAIT_MS, () => cluster.streamLeader()));
    const release = cluster.hold(leader);
    await this.end(leader, 'SIGKILL')
      .then(() => sleep(forMs))
      .finally(release);
  }

  /** A grant is approved before the snapshot and spent after it, so Redis comes back ready to give it again. */
  private async rewindRedis({ forMs }: Fault): Promise<void> {
    const [live, snapshot] = [this.fleet.data.folder('redis'), this.fleet.data.folder('redis-snapshot')];
    const grant = await keepTrying(now() + WAIT_MS, () => this.crew.obtainGrant());
    await this.whilePaused('redis', () => replaceFiles(snapshot, live));
    await Promise.all([this.crew.race(grant), sleep(forMs)]);
    await this.end('redis', 'SIGKILL', () => replaceFiles(live, snapshot));
    await this.crew.race(grant);
  }

  private async whilePaused(name: string, work: () => Promise<void> | void): Promise<void> {
    const pid = await this.awaitUp(name);
    process.kill(pid, 'SIGSTOP');
    try {
      await work();
    } finally {
      process.kill(pid, 'SIGCONT');
    }
  }

  /** `afterwards` is synchronous, so it is done before the supervisor, in this process, starts another. */
  private async end(name: string, signal: NodeJS.Signals, afterwards?: () => void): Promise<void> {
    const pid = await this.awaitUp(name);
    const earlier = this.journal.deaths.length;
    process.kill(pid, signal);
    afterwards?.();
    await keepTrying(now() + WAIT_MS, () =>
      this.journal.deaths.slice(earlier).some((death) => death.name === name)
        ? Promise.resolve()
        : Promise.reject(new Error(`${name} outlived ${signal}`)),
    );
  }

  private awaitUp(name: string): Promise<number> {
    return keepTrying(now() + WAIT_MS, () => this.fleet.pidOf(name));
  }
}

function targetOf(fault: Fault): string {
  if ('service' in fault) return replicaName(fault.service, fault.replica);
  if (fault.action === 'kill the stream leader') return 'nats';
  return fault.action === 'rewind redis' ? 'redis' : 'postgres';
}

function replaceFiles(folder: string, source: string): void {
  for (const name of readdirSync(folder)) rmSync(join(folder, name), { recursive: true });
  cpSync(source, folder, { recursive: true });
}
