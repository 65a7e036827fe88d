import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import type {
  ApprovalStatus,
  CallInput,
  Decision,
  ErrorReply,
  Outcome,
  OutcomeReceipt,
  PlanVerdict,
} from '@toolwarden/contracts';
import { RequestError, UnavailableError } from './errors';
import { HttpTransport } from './http-transport';
import { traceHeaders } from './tracing';
import type { Request, Transport } from './transport';

export interface ClientOptions {
  /** An HTTP, `nats://` or `tls://` address. `TOOLWARDEN_URL` by default. */
  url?: string;
  /** `TOOLWARDEN_KEY` by default. */
  key?: string;
  /** The key's `nats_creds`. By default, the file that `TOOLWARDEN_NATS_CREDS_FILE` names. */
  natsCreds?: string;
  /** Read from the credentials by default. */
  inboxPrefix?: string;
  /** `TOOLWARDEN_SUBJECT_PREFIX`, or else `firewall.v1`. */
  subjectPrefix?: string;
  /** How often a request that got `unavailable` or `rate_limited` is sent again. 6 by default, which takes about 6 seconds. */
  retries?: number;
  /** How long to wait for each answer. 10,000 by default. */
  timeoutMs?: number;
}

export interface RequestOptions {
  signal?: AbortSignal;
  /** The active OpenTelemetry span's by default. */
  traceparent?: string;
}

// Below the idle timeout of common proxies.
const POLL_SECONDS = 25;
// The server remembers an attempt for 60 seconds. A later retry would be told that its grant is spent.
const RETRY_WINDOW_MS = 50_000;
const LONGEST_PAUSE_MS = 5_000;
const ANSWER_FIELD = {
  evaluate: 'verdict',
  evaluate_plan: 'decisions',
  outcome: 'recorded',
  approval: 'state',
};

/** The agents' door, one method for each request. */
export class Client {
  private readonly key: string;
  private readonly openTransport: () => Promise<Transport>;
  private readonly closing = new AbortController();
  private readonly underWay = new Set<Promise<unknown>>();
  private isClosed = false;
  private transport: Promise<Transport> | undefined;

  constructor(private readonly options: ClientOptions = {}) {
    const { env } = process;
    const { url = env.TOOLWARDEN_URL ?? '', key = env.TOOLWARDEN_KEY ?? '', inboxPrefix } = options;
    if (!/^(?:https?|nats|tls):\/\//.test(url) || !url.split(',').every((each) => URL.canParse(each)))
      throw new TypeError('url, or TOOLWARDEN_URL, must be an http://, https://, nats:// or tls:// address');
    this.key = key.trim();
    if (!/^[!-~]+$/.test(this.key)) throw new TypeError("key, or TOOLWARDEN_KEY, must be an agent's key");

    if (url.startsWith('http')) {
      this.openTransport = () => Promise.resolve(new HttpTransport(url));
      return;
    }
    const credsFile = env.TOOLWARDEN_NATS_CREDS_FILE;
    const creds = options.natsCreds ?? (credsFile ? readFileSync(credsFile, 'utf8') : undefined);
    const subjectPrefix = options.subjectPrefix ?? (env.TOOLWARDEN_SUBJECT_PREFIX || 'firewall.v1');
    // Loaded only for those who use it.
    this.openTransport = async () =>
      new (await import('./nats-transport')).NatsTransport({ url, creds, inboxPrefix, subjectPrefix });
  }

  /** Gives the decision whatever its verdict. Every retry has the same `attempt_id`, so none spends anything twice. */
  evaluate(call: CallInput, options: RequestOptions = {}): Promise<Decision> {
    return this.whileOpen(() => {
      options.signal?.throwIfAborted();
      // Once sent it is seen through, aborted or not, since it may have spent something.
      const attempt = { ...call, attempt_id: call.attempt_id ?? randomUUID() };
      return this.ask('evaluate', attempt, { traceparent: options.traceparent });
    });
  }

  /** How the calls would fare, in order. Nothing is held or spent, so each must still be evaluated when it runs. */
  evaluatePlan(steps: CallInput[], options: RequestOptions = {}): Promise<PlanVerdict> {
    return this.whileOpen(() => this.ask('evaluate_plan', { steps }, options));
  }

  reportOutcome(outcome: Outcome, options: RequestOptions = {}): Promise<OutcomeReceipt> {
    return this.seeThrough(this.ask('outcome', outcome, options));
  }

  /** Gives the approval once it is no longer pending, or when the time is up. An outage meanwhile is waited out. */
  async waitForApproval(
    id: string,
    seconds = Infinity,
    options: RequestOptions = {},
  ): Promise<ApprovalStatus> {
    const deadline = performance.now() + seconds * 1000;
    const signal = AbortSignal.any([this.closing.signal, ...(options.signal ? [options.signal] : [])]);
    for (;;) {
      const askedAt = performance.now();
      const wait = Math.round(Math.max(0, Math.min(deadline - askedAt, POLL_SECONDS * 1000))) / 1000;
      try {
        const status = await this.ask<ApprovalStatus>(
          'approval',
          { id, wait },
          { ...options, signal },
          wait * 1000,
        );
        if (status.state !== 'pending' || performance.now() >= deadline) return status;
      } catch (error) {
        if (!(error instanceof UnavailableError) || performance.now() >= deadline) throw error;
      }
      // A server that is busy or stopping answers early, and must not be asked in a tight loop.
      await pause(Math.min(askedAt + 1_000, deadline) - performance.now(), signal);
    }
  }

  /**
   * Ends every wait and refuses new calls, then lets the running tools finish and report. Over NATS,
   * the process stays alive until this is called.
   */
  async close(): Promise<void> {
    this.closing.abort(new Error('the client was closed'));
    while (this.underWay.size > 0) await Promise.allSettled(this.underWay);
    this.isClosed = true;
    await (await this.transport)?.close();
  }

  protected async whileOpen<Result>(work: () => Promise<Result>): Promise<Result> {
    this.closing.signal.throwIfAborted();
    return this.seeThrough(work());
  }

  private seeThrough<Result>(work: Promise<Result>): Promise<Result> {
    this.underWay.add(work);
    return work.finally(() => this.underWay.delete(work));
  }

  private async ask<Reply>(
    kind: Request['kind'],
    message: object,
    options: RequestOptions,
    waitMs = 0,
  ): Promise<Reply> {
    const { retries = 6, timeoutMs = 10_000 } = this.options;
    const { signal, traceparent } = options;
    const headers = { authorization: `Bearer ${this.key}`, ...traceHeaders(traceparent) };
    const request = {
      kind,
      message,
      headers,
      timeoutMs: timeoutMs + waitMs,
      signal,
    };
    const transport = await (this.transport ??= this.openTransport());
    const lastRetryAt = performance.now() + waitMs + RETRY_WINDOW_MS;

    for (let retry = 0; ; retry++) {
      if (this.isClosed) this.closing.signal.throwIfAborted();
      signal?.throwIfAborted();
      try {
        return answerIn(await transport.send(request), kind) as Reply;
      } catch (error) {
        signal?.throwIfAborted();
        if (!(error instanceof UnavailableError) || retry >= retries || performance.now() > lastRetryAt)
          throw error;
        await pause(Math.min(100 * 2 ** retry, LONGEST_PAUSE_MS) * (0.75 + Math.random() / 2), signal);
      }
    }
  }
}

async function pause(milliseconds: number, signal: AbortSignal | undefined): Promise<void> {
  await setTimeout(Math.max(0, milliseconds), undefined, { signal }).catch(() => signal?.throwIfAborted());
}

function answerIn(reply: unknown, kind: Request['kind']): object {
  const fields = Object(reply) as Partial<ErrorReply>;
  if (fields.allowed === false && fields.error) {
    const { code, message, retryable, id } = fields.error;
    throw new (retryable ? UnavailableError : RequestError)(code, message, { id });
  }
  if (ANSWER_FIELD[kind] in fields) return fields;
  throw new UnavailableError('unavailable', "the answer is not Toolwarden's; check the address");
}
