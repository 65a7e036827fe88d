import { setTimeout } from 'node:timers/promises';
import type { ChainedEvent, Decision, Page } from '@toolwarden/contracts';
import { type StackInfo, StackProcess } from '@toolwarden/harness';
import type { PolicyInput } from '@toolwarden/policy';
import { awaitReading, control } from '../control';
import type { Sample } from '../workload';
import type { Contender } from './contender';
import { HttpAsker } from './http-asker';
import { NatsAsker } from './nats-asker';

const CATCH_UP_LIMIT_MS = 60_000;

/** A whole stack, whose record is counted against the answers that it gave. */
export class Firewall {
  private readonly http: HttpAsker;
  private expectedEvents = 0;
  private policyId: string | undefined;

  private constructor(
    readonly info: StackInfo,
    readonly nats: NatsAsker,
  ) {
    const authorization = `Bearer ${info.runner.key}`;
    this.http = new HttpAsker(info.gateway_url, '/api/v1/firewall/evaluate', { authorization });
  }

  static async during<Result>(
    env: Record<string, string>,
    work: (firewall: Firewall) => Promise<Result>,
  ): Promise<Result> {
    const stack = await StackProcess.launch({ env });
    try {
      const firewall = new Firewall(stack.info, await NatsAsker.connect(stack.info));
      return await work(firewall).finally(() => Promise.all([firewall.nats.close(), firewall.http.close()]));
    } finally {
      await stack.destroy();
    }
  }

  async apply(policy: PolicyInput): Promise<void> {
    const [path, method] = this.policyId ? [`policies/${this.policyId}`, 'PUT'] : ['policies', 'POST'];
    const document = { ...policy, is_default: true };
    this.policyId = (await control<{ id: string }>(this.info, path, document, method)).id;
    // The change is an event too.
    await setTimeout(1_500);
    this.expectedEvents = await this.lastSeq();
  }

  overNats(samples: Sample[]): Contender {
    return this.contender(samples, (payload) => this.nats.request(payload));
  }

  overHttp(samples: Sample[]): Contender {
    return this.contender(samples, (payload) => this.http.post(payload));
  }

  private contender(samples: Sample[], send: (payload: Buffer | undefined) => Promise<Decision>): Contender {
    const payloads = samples.map(({ call }) => Buffer.from(JSON.stringify(call)));
    const ask = async (index: number) => {
      const decision = await send(payloads[index % samples.length]);
      if (!decision.verdict || decision.allowed !== samples[index % samples.length]?.allowed)
        throw new Error(`wrong answer: ${JSON.stringify(decision)}`);
      this.expectedEvents++;
    };
    const { up: _supervisor, ...pids } = this.info.pids;
    return { ask, settle: () => this.settle(), pids };
  }

  private async settle(): Promise<void> {
    const deadline = Date.now() + CATCH_UP_LIMIT_MS;
    for (let stored = await this.lastSeq(); stored !== this.expectedEvents; stored = await this.lastSeq()) {
      if (stored > this.expectedEvents || Date.now() > deadline)
        throw new Error(`${stored} events are on record, not ${this.expectedEvents}`);
      await setTimeout(50);
    }
    await awaitReading(this.info);
  }

  private async lastSeq(): Promise<number> {
    return (await control<Page<ChainedEvent>>(this.info, 'events?limit=1')).items[0]?.seq ?? 0;
  }
}
