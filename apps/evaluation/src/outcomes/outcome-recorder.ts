import { Injectable } from '@nestjs/common';
import { RecordStream } from '@toolwarden/bus';
import { type KeyContext, keyFields } from '@toolwarden/configuration';
import { LIMITS, type ModelOutcome, type OutcomeReceipt, Refusal } from '@toolwarden/contracts';
import { type Span, traceFields } from '@toolwarden/telemetry';
import { v5 as uuidFromName } from 'uuid';
import { ApprovalsClient } from '../approvals-client';
import { handlingOf, issueTimeOf } from '../decisions/decision-id';
import { RunLedger } from '../run-state/run-ledger';
import { OutcomeClaims } from './outcome-claims';
import { readOutcomeWindowMs } from './outcome-window';

const OUTCOME_IDS = '6f1c0d52-8f0b-4a57-9d3e-2b7a51c4e9a0';

@Injectable()
export class OutcomeRecorder {
  private readonly windowMs = readOutcomeWindowMs();

  constructor(
    private readonly claims: OutcomeClaims,
    private readonly approvals: ApprovalsClient,
    private readonly ledger: RunLedger,
    private readonly stream: RecordStream,
  ) {}

  async accept(
    key: KeyContext,
    report: ModelOutcome,
    span: Span,
    madeUpAt?: string,
  ): Promise<OutcomeReceipt> {
    const { decision_id } = report;

    const handling = handlingOf(key, decision_id);
    if (!handling) throw new Refusal('not_found', 'decision_id: this subject was given no such decision');
    if (handling.kind === 'dry_run') throw new Refusal('not_found', 'decision_id: a dry run has no outcome');
    span.setAttributes({ 'toolwarden.decision.id': decision_id, 'toolwarden.outcome': report.outcome });
    const settle = async () => {
      if (handling.isTracked) await this.approvals.settle(key.workspace_id, report, span);
    };
    if (handling.kind === 'unrecorded') {
      await settle();
      await this.claims.markReported(decision_id, LIMITS.attemptSeconds * 1000);
      return { decision_id, recorded: false };
    }

    const remainingMs = issueTimeOf(decision_id) + this.windowMs - Date.now();
    if (remainingMs <= 0) {
      throw new Refusal(
        'conflict',
        `an outcome must come within ${this.windowMs / 1000} seconds of its decision`,
      );
    }
    await this.claims.once(decision_id, remainingMs, async () => {
      await this.stream.append({
        version: 1,
        // Fixed for the decision, so that a second report is dropped even if Redis forgot the first.
        id: uuidFromName(decision_id, OUTCOME_IDS),
        type: 'outcome',
        workspace_id: key.workspace_id,
        at: madeUpAt ?? new Date().toISOString(),
        made_up: madeUpAt !== undefined || undefined,
        ...keyFields(key),
        ...report,
        ...traceFields(span),
      });
      await this.ledger.settle(key.workspace_id, report);
      await settle();
    });
    return { decision_id, recorded: true };
  }
}
