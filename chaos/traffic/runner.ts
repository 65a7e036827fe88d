import { randomUUID } from 'node:crypto';
import { type CallInput, type Decision, messageOf, Refusal } from '@toolwarden/contracts';
import { type ClientOptions, Toolwarden, UnavailableError } from '@toolwarden/sdk';
import { type Journal, now, type Send } from '../history';
import { editionIn } from './editions';

export type Attempt = CallInput & { attempt_id: string };

export const attemptAt = (call: CallInput): Attempt => ({ ...call, attempt_id: randomUUID() });

export const isOutage = (error: unknown): boolean =>
  error instanceof UnavailableError || (error instanceof Refusal && error.retryable);

// Shorter than the longest pause, so that a retry can overtake its first try.
const TIMEOUT_MS = 2_500;

/** The SDK's client with its own retries turned off, so that every send is in the journal. */
export class Runner {
  private readonly client: Toolwarden;
  private readonly door: string;

  constructor(
    options: ClientOptions & { url: string },
    private readonly subject: string,
    private readonly journal: Journal,
  ) {
    this.client = new Toolwarden({ ...options, retries: 0, timeoutMs: TIMEOUT_MS });
    this.door = options.url.slice(0, options.url.indexOf(':'));
  }

  async send(call: Attempt): Promise<Decision> {
    const send: Send = {
      attemptId: call.attempt_id,
      door: this.door,
      subject: this.subject,
      tool: call.tool_name,
      presented: call.approval_id,
      begunAt: now(),
      endedAt: Infinity,
    };
    try {
      const decision = await this.client.evaluate(call);
      send.answer = {
        decisionId: decision.decision_id,
        allowed: decision.allowed,
        reasonCode: decision.reason_code,
        repeated: decision.repeated ?? false,
        revision: decision.policy?.revision,
        edition: editionIn(decision),
        approvalId: decision.approval?.id,
      };
      return decision;
    } catch (error) {
      send.error = messageOf(error);
      send.isOutage = isOutage(error);
      throw error;
    } finally {
      send.endedAt = now();
      this.journal.sends.push(send);
    }
  }

  close(): Promise<void> {
    return this.client.close();
  }
}
