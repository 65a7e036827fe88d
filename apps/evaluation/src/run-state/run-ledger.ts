import { Injectable } from '@nestjs/common';
import { type Decision, LIMITS, type Outcome } from '@toolwarden/contracts';
import {
  afterOutcome,
  asOf,
  type Footprint,
  type Judgement,
  type RunState,
  type StateScope,
  withRefusals,
  withSpend,
} from '@toolwarden/policy';
import type { Question } from '../decisions/question';
import { OutcomeClaims } from '../outcomes/outcome-claims';
import { readOutcomeWindowMs } from '../outcomes/outcome-window';
import { type Draft, stateKeyOf, StateStore } from './state-store';

/** Stored formats. A receipt that has not run only keeps its cost aside, while `approvals` is asked. */
interface Receipt {
  footprint: Footprint;
  hasRun: boolean;
}
interface Attempt {
  decision_id: string;
  before: RunState;
  hasRun: boolean;
}

export interface Inquiry {
  question: Question;
  scope: StateScope;
  judge: (state: RunState) => Judgement;
  issueId: (judgement: Judgement) => string;
}

export interface Entry {
  judgement: Judgement;
  decisionId: string;
  /** `open` waits for `close`. */
  standing: 'unspent' | 'spent' | 'repeated' | 'open';
}

const receiptKeyOf = (decisionId: string) => `toolwarden:receipt:${decisionId}`;
const attemptKeysOf = ({ attemptDigest }: Question) =>
  attemptDigest ? [`toolwarden:spent:${attemptDigest}`] : [];

/** Decides by a run's state and changes it, in one step for all replicas. */
@Injectable()
export class RunLedger {
  private readonly receiptMs = readOutcomeWindowMs();

  constructor(
    private readonly store: StateStore,
    private readonly outcomes: OutcomeClaims,
  ) {}

  read(workspaceId: string, scope: StateScope): Promise<RunState> {
    return this.store.change(stateKeyOf(workspaceId, scope), [], ({ state }) => state);
  }

  async enter(inquiry: Inquiry, endedAttempt?: string): Promise<Entry> {
    const { question, scope } = inquiry;
    const attemptKeys = attemptKeysOf(question);
    let firstId: string | undefined;
    const entry = await this.store.change(
      stateKeyOf(question.key.workspace_id, scope),
      attemptKeys,
      (draft) => {
        const first = draft.read<Attempt>(attemptKeys[0]);
        const repeat = first && first.decision_id !== endedAttempt ? repeatOf(first, inquiry) : undefined;
        firstId = repeat && first?.decision_id;
        return repeat ?? this.enterAnew(draft, inquiry);
      },
    );
    return firstId && (await this.outcomes.isReported(firstId)) ? this.enter(inquiry, firstId) : entry;
  }

  /** With the answer of `approvals`, or none if it failed. */
  close(inquiry: Inquiry, { decisionId, judgement }: Entry, decision: Decision | undefined): Promise<void> {
    const { question, scope } = inquiry;
    const [own, final] = [receiptKeyOf(decisionId), receiptKeyOf(decision?.decision_id ?? decisionId)];
    const attemptKeys = attemptKeysOf(question);
    return this.store.change(
      stateKeyOf(question.key.workspace_id, scope),
      [own, final, ...attemptKeys],
      (draft) => {
        const receipt = draft.read<Receipt>(final);
        for (const key of [own, final]) giveBack(draft, key);
        const attempt = draft.read<Attempt>(attemptKeys[0]);
        if (attempt?.decision_id === decisionId && !attempt.hasRun)
          attemptKeys.forEach((key) => draft.delete(key));

        if (!decision?.allowed) {
          const isRefused =
            decision?.verdict === 'pending_approval' || decision?.reason_code === 'approval_rejected';
          if (isRefused) draft.state = withRefusals(draft.state, judgement.run?.refusals ?? []);
        } else if (receipt ? !receipt.hasRun : !decision.repeated) {
          const { run } = inquiry.judge(draft.state);
          if (run)
            this.spend(
              draft,
              question,
              decision.decision_id,
              { footprint: run.footprint, hasRun: true },
              run.ifApproved,
            );
        }
      },
    );
  }

  /** A reported cost replaces its estimate, and a failure for want of permission is a refusal. */
  async settle(workspaceId: string, outcome: Outcome): Promise<void> {
    if (outcome.cost_cents === undefined && outcome.error_kind !== 'permission') return;
    const key = receiptKeyOf(outcome.decision_id);
    const found = await this.store.note<Receipt>(key);
    if (!found) return;
    await this.store.change(stateKeyOf(workspaceId, found.footprint.scope), [key], (draft) => {
      const receipt = draft.read<Receipt>(key);
      if (!receipt?.hasRun) return;
      draft.state = afterOutcome(draft.state, receipt.footprint, outcome, Date.now());
      draft.delete(key);
    });
  }

  private enterAnew(draft: Draft, inquiry: Inquiry): Entry {
    const { question } = inquiry;
    const judgement = inquiry.judge(draft.state);
    const { run, ruling } = judgement;
    const entry = { judgement, decisionId: inquiry.issueId(judgement) };
    if (!run || question.call.dry_run || question.call.report_only) return { ...entry, standing: 'unspent' };

    const { footprint } = run;
    if (question.mayBeAdmitted(judgement)) {
      const aside = withSpend(
        asOf(draft.state, footprint.scope, footprint.at),
        footprint,
        footprint.cents ?? 0,
      );
      this.spend(draft, question, entry.decisionId, { footprint, hasRun: false }, aside);
      return { ...entry, standing: 'open' };
    }
    if (ruling.allowed) this.spend(draft, question, entry.decisionId, { footprint, hasRun: true }, run.next);
    else draft.state = run.next;
    return { ...entry, standing: ruling.allowed ? 'spent' : 'unspent' };
  }

  private spend(
    draft: Draft,
    question: Question,
    decision_id: string,
    receipt: Receipt,
    next: RunState,
  ): void {
    const attempt: Attempt = { decision_id, before: draft.state, hasRun: receipt.hasRun };
    for (const key of attemptKeysOf(question)) draft.write(key, attempt, LIMITS.attemptSeconds * 1000);
    const { cents, refusals } = receipt.footprint;
    if (cents !== undefined || refusals.length > 0 || question.call.operation_id || question.call.approval_id)
      draft.write(receiptKeyOf(decision_id), receipt, this.receiptMs);
    draft.state = next;
  }
}

/** A repeat is judged by the state that its first try met, which that try's own cost and steps are no part of. */
function repeatOf(first: Attempt, { question, judge, issueId }: Inquiry): Entry | undefined {
  const judgement = judge(first.before);
  // `approvals` knows which of its decisions were given before.
  if (question.mayBeAdmitted(judgement))
    return { judgement, decisionId: issueId(judgement), standing: 'open' };
  if (!judgement.ruling.allowed || !first.hasRun) return undefined;
  return { judgement, decisionId: first.decision_id, standing: 'repeated' };
}

function giveBack(draft: Draft, key: string): void {
  const receipt = draft.read<Receipt>(key);
  if (!receipt || receipt.hasRun) return;
  draft.state = withSpend(draft.state, receipt.footprint, -(receipt.footprint.cents ?? 0));
  draft.delete(key);
}
