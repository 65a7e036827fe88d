import { Injectable } from '@nestjs/common';
import { type Decision, LIMITS, type Outcome } from '@toolwarden/contracts';
import {
  afterOutcome,
  awaitsOutcome,
  type Footprint,
  type Judgement,
  movesState,
  type RunState,
  type StateScope,
  withRefusal,
  withSpend,
} from '@toolwarden/policy';
import type { Question } from '../decisions/question';
import { OutcomeClaims } from '../outcomes/outcome-claims';
import { readOutcomeWindowMs } from '../outcomes/outcome-window';
import type { Draft } from './draft';
import { attemptKeyOf, receiptKeyOf, stateKeyOf } from './keys';
import { StateStore } from './state-store';

/** Stored formats. A receipt says that a decision was counted, and keeps its footprint until the outcome. */
interface Receipt {
  footprint?: Footprint;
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

const ATTEMPT_MS = LIMITS.attemptSeconds * 1000;

const attemptKeysOf = ({ key, attemptDigest }: Question) =>
  attemptDigest ? [attemptKeyOf(key.workspace_id, attemptDigest)] : [];
const keyOf = ({ question, scope }: Inquiry) => stateKeyOf(question.key.workspace_id, scope);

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
    const attemptKeys = attemptKeysOf(inquiry.question);
    let firstId: string | undefined;
    const entry = await this.store.change(keyOf(inquiry), attemptKeys, (draft) => {
      const first = draft.read<Attempt>(attemptKeys[0]);
      const repeat = first && first.decision_id !== endedAttempt ? repeatOf(first, inquiry) : undefined;
      firstId = repeat && first?.decision_id;
      return repeat ?? this.enterAnew(draft, inquiry);
    });
    return firstId && (await this.outcomes.isReported(firstId)) ? this.enter(inquiry, firstId) : entry;
  }

  /** With the answer of `approvals`, or none if it failed. That answer may be the decision of an earlier try. */
  close(inquiry: Inquiry, { decisionId, judgement }: Entry, decision: Decision | undefined): Promise<void> {
    const receiptKey = receiptKeyOf(inquiry.question.key.workspace_id, decision?.decision_id ?? decisionId);
    const attemptKeys = attemptKeysOf(inquiry.question);
    return this.store.change(keyOf(inquiry), [receiptKey, ...attemptKeys], (draft) => {
      if (!decision?.allowed && draft.read<Attempt>(attemptKeys[0])?.decision_id === decisionId)
        attemptKeys.forEach((key) => draft.delete(key));
      draft.close(decisionId);
      const isRefused =
        decision?.verdict === 'pending_approval' || decision?.reason_code === 'approval_rejected';
      if (isRefused) draft.update((state) => withRefusal(state, judgement.run?.refusal));
      if (!decision?.allowed || draft.read(receiptKey)) return;

      const before = draft.state;
      const { run } = inquiry.judge(before);
      draft.write(receiptKey, { footprint: run?.footprint }, this.receiptMs);
      // Its steps are in the assumed state since it was opened.
      if (run) draft.update((state) => (state === before ? run.ifApproved : withSpend(state, run.footprint)));
      noteAttempt(draft, inquiry, { decision_id: decision.decision_id, before, hasRun: true });
    });
  }

  /** A reported cost replaces its estimate, and a failure for want of permission is a refusal. */
  async settle(workspaceId: string, outcome: Outcome): Promise<void> {
    if (!movesState(outcome)) return;
    const key = receiptKeyOf(workspaceId, outcome.decision_id);
    const scope = (await this.store.note<Receipt>(key))?.footprint?.scope;
    if (!scope) return;
    await this.store.change(stateKeyOf(workspaceId, scope), [key], (draft) => {
      const footprint = draft.read<Receipt>(key)?.footprint;
      if (!footprint) return;
      draft.update((state) => afterOutcome(state, footprint, outcome, Date.now()));
      draft.write(key, {}, ATTEMPT_MS);
    });
  }

  private enterAnew(draft: Draft, inquiry: Inquiry): Entry {
    const { question, judge } = inquiry;
    // Calls that `approvals` may yet admit can stop this one, but never make way for it.
    const [settled, assumed] = [judge(draft.state), draft.assumed && judge(draft.assumed)];
    const judgement = assumed && isStricter(assumed, settled) ? assumed : settled;
    const { run, ruling } = judgement;
    const decisionId = inquiry.issueId(judgement);
    if (!run || question.call.dry_run || question.call.report_only)
      return { judgement, decisionId, standing: 'unspent' };

    const isOpen = question.mayBeAdmitted(judgement);
    if (isOpen || ruling.allowed)
      noteAttempt(draft, inquiry, { decision_id: decisionId, before: draft.state, hasRun: !isOpen });
    if (isOpen) {
      draft.open(decisionId, run.footprint, (assumed?.run ?? run).ifApproved);
      return { judgement, decisionId, standing: 'open' };
    }
    const { footprint, refusal } = run;
    draft.update((state) => {
      const own = (state === draft.state ? settled : assumed)?.run;
      return withRefusal((ruling.allowed && own?.ifApproved) || state, refusal);
    });
    if (ruling.allowed && awaitsOutcome(footprint))
      draft.write(receiptKeyOf(question.key.workspace_id, decisionId), { footprint }, this.receiptMs);
    return { judgement, decisionId, standing: ruling.allowed ? 'spent' : 'unspent' };
  }
}

const strictnessOf = ({ ruling, hold }: Judgement) =>
  ruling.allowed ? 0 : (hold?.terms.reviewers ?? Infinity);
const isStricter = (one: Judgement, other: Judgement) => strictnessOf(one) > strictnessOf(other);

function noteAttempt(draft: Draft, { question }: Inquiry, attempt: Attempt): void {
  for (const key of attemptKeysOf(question)) draft.write(key, attempt, ATTEMPT_MS);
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
