import { Injectable } from '@nestjs/common';
import { Bus } from '@toolwarden/bus';
import type { Admission, Decision, Hold, Outcome } from '@toolwarden/contracts';
import { type Span, traceHeaders } from '@toolwarden/telemetry';
import type { Question } from './decisions/question';

// Shorter than a runner waits, so that it hears why.
const TIMEOUT_MS = 6_000;

/** If `approvals` does not answer, these throw, and nothing is allowed. */
@Injectable()
export class ApprovalsClient {
  constructor(private readonly bus: Bus) {}

  admit(question: Question, decision: Decision, hold: Hold | undefined, span: Span): Promise<Decision> {
    const { key, call } = question;
    const mayBeHeld = hold !== undefined && call.approval_id === undefined && !call.dry_run;
    const admission: Admission = {
      workspace_id: key.workspace_id,
      key_id: key.key_id,
      subject: key.subject,
      exception: key.exception ?? undefined,
      call: mayBeHeld ? call : { ...call, arguments: {} },
      call_digest: question.callDigest,
      attempt_digest: question.attemptDigest,
      decision,
      hold,
    };
    return this.bus.ask('internal.admit', admission, traceHeaders(span), TIMEOUT_MS);
  }

  async settle(workspace_id: string, outcome: Outcome, span: Span): Promise<void> {
    await this.bus.ask('internal.settle', { workspace_id, outcome }, traceHeaders(span), TIMEOUT_MS);
  }
}
