import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type CallInput, type Decision, type IssuedKey } from '@toolwarden/contracts';
import { type ControlDoor, FIREWALL } from '../../apps/cli/src/doors/control-door';
import type { Fleet } from '../fleet/fleet';
import { type Journal, now } from '../history';
import { TOOLS } from './editions';
import { type Attempt, attemptAt, isOutage, Runner } from './runner';

export const KEYS = '/api/workspace/keys';
const SUBJECT = 'runner';
// Within the minute for which an attempt is remembered.
const RETRY_WINDOW_MS = 45_000;
const RETRY_PAUSE_MS = 300;

/** Runners that share a key, one over HTTP and three over NATS, and their reviewer. */
export class Crew {
  /** Whether a request that meets an outage is sent again. */
  isPatient = true;

  private constructor(
    readonly runners: [Runner, ...Runner[]],
    private readonly admin: ControlDoor,
  ) {}

  static async assemble({ gatewayUrl, cluster }: Fleet, admin: ControlDoor, journal: Journal): Promise<Crew> {
    const { key, nats_creds } = await admin.send<IssuedKey>('POST', KEYS, { name: SUBJECT });
    const at = (url: string) => new Runner({ url, key, natsCreds: nats_creds ?? '' }, SUBJECT, journal);
    return new Crew([at(gatewayUrl), at(cluster.url), at(cluster.url), at(cluster.url)], admin);
  }

  /** Each retry goes by the next runner, or one door that is down would stop the traffic of both. */
  deliver(attempt: Attempt, firstRunner: number): Promise<Decision> {
    const { runners } = this;
    let turn = firstRunner;
    return this.persist(() => (runners[turn++ % runners.length] ?? runners[0]).send(attempt));
  }

  /** Has a new call held and approved. Gives the call that spends the grant. */
  async obtainGrant(): Promise<CallInput> {
    const call = { tool_name: TOOLS.held, arguments: { release: randomUUID() } };
    const { approval, reason_code } = await this.deliver(attemptAt(call), 1);
    if (!approval) throw new Error(`a call that needs a person got ${reason_code}`);
    await this.persist(() =>
      this.admin.send('POST', `${FIREWALL}/approvals/${approval.id}/approve`, { reason: 'go ahead' }),
    );
    return { ...call, approval_id: approval.id };
  }

  /** Every runner makes the call at once, each under an attempt of its own. */
  async race(call: CallInput): Promise<Decision[]> {
    const racing = this.runners.map((_, index) => this.deliver(attemptAt(call), index));
    // One that fails must not leave the others' sends out of the journal.
    await Promise.allSettled(racing);
    return Promise.all(racing);
  }

  async persist<Result>(request: () => Promise<Result>): Promise<Result> {
    for (const deadline = now() + RETRY_WINDOW_MS; ; await sleep(RETRY_PAUSE_MS)) {
      try {
        return await request();
      } catch (error) {
        if (!isOutage(error) || !this.isPatient || now() > deadline) throw error;
      }
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.runners.map((runner) => runner.close()));
  }
}
