import { Injectable } from '@nestjs/common';
import { Bus } from '@toolwarden/bus';
import { type Admission, type Decision, heldCallSchema, type Outcome, Refusal } from '@toolwarden/contracts';
import type { Judgement } from '@toolwarden/policy';
import { type Span, traceHeaders } from '@toolwarden/telemetry';
import { decisionEvent } from './decisions/decision-event';
import type { Question } from './decisions/question';

// Shorter than a runner waits, so that it hears why.
const TIMEOUT_MS = 6_000;

/** If `approvals` does not answer, these throw, and nothing is allowed. */
@Injectable()
export class ApprovalsClient {
  constructor(private readonly bus: Bus) {}

  admit(
    question: Question,
    decision: Decision,
    judgement: Judgement,
    span: Span,
    onlyLooks = false,
  ): Promise<Decision> {
    const { key, callDigest: call_digest } = question;
    if (key.stale)
      throw new Refusal('unavailable', 'approvals and operations need PostgreSQL, which does not answer');
    const call = onlyLooks ? { ...question.call, dry_run: true } : question.call;
    const { hold } = judgement;
    const resumes = onlyLooks ? undefined : question.vouching?.resumes;
    const mayBeHeld = hold !== undefined && (call.approval_id === undefined || resumes) && !call.dry_run;
    const admission: Admission = {
      workspace_id: key.workspace_id,
      subject: key.subject,
      call: mayBeHeld ? call : { ...call, arguments: {} },
      call_digest,
      // Taken from the event, so that one place decides what is redacted.
      told: heldCallSchema.parse({ ...decisionEvent(question, decision, judgement, span), call_digest }),
      attempt_digest: onlyLooks ? undefined : question.attemptDigest,
      decision,
      hold,
      resumes,
    };
    return this.bus.ask('internal.admit', admission, traceHeaders(span), TIMEOUT_MS);
  }

  /** Gives the answer for an operation that has run, and changes nothing. */
  async earlierRun(
    question: Question,
    decision: Decision,
    judgement: Judgement,
    span: Span,
  ): Promise<Decision | undefined> {
    const answer = await this.admit(question, decision, judgement, span, true);
    return answer.reason_code.startsWith('operation_') ? answer : undefined;
  }

  async settle(workspace_id: string, outcome: Outcome, span: Span): Promise<void> {
    await this.bus.ask('internal.settle', { workspace_id, outcome }, traceHeaders(span), TIMEOUT_MS);
  }
}
