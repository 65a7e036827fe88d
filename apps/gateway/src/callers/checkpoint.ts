import { setTimeout } from 'node:timers/promises';
import { type BeforeApplicationShutdown, Injectable } from '@nestjs/common';
import { Batcher } from '@toolwarden/batching';
import { Bus, REQUEST_TIMEOUT_MS } from '@toolwarden/bus';
import {
  type ApprovalStatus,
  type Call,
  type Decision,
  type Inbound,
  type InboundVerdict,
  type JsonObject,
  type ModelOutcome,
  type Offers,
  Refusal,
  type Subject,
  type Vouching,
  VOUCHING_HEADER,
} from '@toolwarden/contracts';
import { Closing } from '@toolwarden/service';
import { logFailure, traceHeaders } from '@toolwarden/telemetry';
import type { Caller } from './callers';

export type Asking = Omit<Partial<Call>, 'arguments'> & { tool_name: string; arguments: JsonObject | string };
export type Offer = Offers['offers'][number];

const REPORT_DELAY_MS = 100;
const RETRY_PAUSES_MS = [100, 300, 700];
const OFFERS_IN_A_MESSAGE = 200;

/** Asks `evaluation` and `approvals` with the caller's own key, so the gateway can do no more than it may. */
@Injectable()
export class Checkpoint implements BeforeApplicationShutdown {
  private readonly successes = new Batcher(
    (reports: [Caller, ModelOutcome][]) => Promise.all(reports.map((report) => this.report(...report))),
    { lingerMs: () => REPORT_DELAY_MS },
  );

  constructor(
    private readonly bus: Bus,
    private readonly closing: Closing,
  ) {}

  beforeApplicationShutdown(): Promise<void> {
    return this.successes.idle();
  }

  decide(caller: Caller, call: Asking, vouching: Vouching = {}): Promise<Decision> {
    const fields = { ...fieldsOf(caller), [VOUCHING_HEADER]: JSON.stringify(vouching) };
    return this.bus.ask('internal.evaluate', { stage: 'mcp', ...caller.run, ...call }, fields);
  }

  /** For a hook, whose client does not retry, and a reply that is paid for. */
  decidePatiently(caller: Caller, call: Asking, vouching?: Vouching): Promise<Decision> {
    return patiently(() => this.decide(caller, call, vouching));
  }

  judgeInbound(caller: Caller, inbound: Inbound): Promise<InboundVerdict> {
    return this.ask('internal.inbound', caller, inbound);
  }

  /** Leaves out the items for which no call could pass. */
  async usable<Item>(caller: Caller, items: Item[], offerOf: (item: Item) => Offer): Promise<Item[]> {
    const passes: boolean[] = [];
    while (passes.length < items.length) {
      const offers = items.slice(passes.length, passes.length + OFFERS_IN_A_MESSAGE).map(offerOf);
      passes.push(...(await this.ask<boolean[]>('internal.offers', caller, { run: caller.run, offers })));
    }
    return items.filter((_item, index) => passes[index]);
  }

  awaitApproval(caller: Caller, id: string, seconds: number): Promise<ApprovalStatus> {
    return this.ask('approval', caller, { id, wait: seconds }, REQUEST_TIMEOUT_MS + seconds * 1000);
  }

  /** Never throws: the call has run, and its result is owed whatever becomes of the report. */
  async report(caller: Caller, outcome: ModelOutcome): Promise<void> {
    await patiently(() => this.ask('internal.outcome', caller, outcome)).catch((err: unknown) =>
      logFailure('outcome', 'warn', { err, decision_id: outcome.decision_id }, 'could not report an outcome'),
    );
  }

  /** For an outcome that bears on no verdict. Those that go together share their round trips to the stores. */
  async reportSoon(caller: Caller, outcome: ModelOutcome): Promise<void> {
    if (this.closing.hasBegun) await this.report(caller, outcome);
    else void this.successes.add([caller, outcome]);
  }

  private ask<Reply>(subject: Subject, caller: Caller, message: object, timeoutMs?: number): Promise<Reply> {
    return this.bus.ask(subject, message, fieldsOf(caller), timeoutMs);
  }
}

/** Waits out a short `rate_limited`, which has spent nothing. */
async function patiently<Reply>(ask: () => Promise<Reply>): Promise<Reply> {
  for (const pauseMs of RETRY_PAUSES_MS) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'rate_limited')) throw error;
    }
    await setTimeout(pauseMs * (0.75 + Math.random() / 2));
  }
  return ask();
}

const fieldsOf = ({ span, authorization }: Caller) => ({ ...traceHeaders(span), authorization });
