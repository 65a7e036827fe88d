import { Injectable } from '@nestjs/common';
import { RecordStream } from '@toolwarden/bus';
import type { KeyContext } from '@toolwarden/configuration';
import type { Decision, Vouching } from '@toolwarden/contracts';
import { StreamWatch } from '@toolwarden/overload';
import type { Judgement } from '@toolwarden/policy';
import type { BusRequest } from '@toolwarden/service';
import { counter, type Span } from '@toolwarden/telemetry';
import { ApprovalsClient } from '../approvals-client';
import { type Entry, type Inquiry, RunLedger } from '../run-state/run-ledger';
import { decisionEvent } from './decision-event';
import { issueDecisionId } from './decision-id';
import { describeOnSpan } from './decision-span';
import { type Hearing, Judges } from './judges';
import { Question } from './question';
import { SkillSightings } from './skill-sightings';
import { UnspentAttempts } from './unspent-attempts';

@Injectable()
export class Evaluator {
  private readonly decisions = counter('toolwarden.decisions', 'Decisions given, dry runs and repeats aside');
  private readonly staleDecisions = counter(
    'toolwarden.stale_decisions',
    'Decisions from a last known policy',
  );

  constructor(
    private readonly judges: Judges,
    private readonly ledger: RunLedger,
    private readonly approvals: ApprovalsClient,
    private readonly attempts: UnspentAttempts,
    private readonly sightings: SkillSightings,
    private readonly streamWatch: StreamWatch,
    private readonly record: RecordStream,
  ) {}

  async evaluate(key: KeyContext, request: BusRequest, vouching?: Vouching): Promise<Decision> {
    const question = Question.from(key, request, vouching);

    // The policy comes first, so a grant is looked at only if the policy still asks for one.
    const hearing = await this.judges.hear(key, question.call, { whyWithheld: vouching?.withheld });
    return await this.conclude(question, hearing, request.span);
  }

  async conclude(question: Question, { first, judge, unknownSkill }: Hearing, span: Span): Promise<Decision> {
    const { key, vouching } = question;
    const call = (question.call = first.reading.call);
    if (unknownSkill && !call.dry_run) this.sightings.note(key.workspace_id, unknownSkill, span);
    const isWatched = first.ruling.reason_code !== 'no_policy' || key.settings.observe_mode;
    const kind = call.dry_run ? 'dry_run' : isWatched ? 'recorded' : 'unrecorded';
    // Before anything is spent or held.
    if (kind === 'recorded') this.streamWatch.refuseIfOverShare(key.workspace_id);
    const issueId = (judgement: Judgement) => {
      const isTracked = question.goesToApprovals(judgement) && !!(call.attempt_id ?? call.operation_id);
      return issueDecisionId(key, { kind, isTracked }, Date.now());
    };

    // Redis is asked only for a call that has to do with run state.
    const inquiry = first.run && { question, scope: first.run.footprint.scope, judge, issueId };
    const entry: Entry = inquiry
      ? await this.ledger.enter(inquiry)
      : { judgement: first, decisionId: issueId(first), standing: 'unspent' };
    const { judgement, standing } = entry;

    // No store or reviewer is given the agent's own text in a decision.
    const { arguments: redacted, ...ruling } = judgement.ruling;
    let decision: Decision = { decision_id: entry.decisionId, ...ruling, reason: judgement.plainReason };
    if (standing === 'repeated') decision.repeated = true;
    if (key.stale) decision.stale = true;
    const isAdmitted = question.goesToApprovals(judgement);
    if (isAdmitted) decision = await this.admit(question, decision, entry, inquiry, span);
    // An operation's own cost or step may be what now stops its repeat, which is owed the result all the same.
    else if (call.operation_id && question.goesToApprovals(first))
      decision = (await this.approvals.earlierRun(question, decision, judgement, span)) ?? decision;
    // The attempts that spent something are remembered in the transaction that spent it.
    if (question.attemptDigest && !(decision.allowed && (isAdmitted || standing !== 'unspent')))
      decision = await this.attempts.firstDecision(question.attemptDigest, decision);
    // Again, since a repeat comes with the marks of its first decision.
    if (key.stale) decision.stale = true;
    if (redacted && decision.verdict === 'allow') decision.verdict = 'sanitize';

    // The answer waits for the acknowledgement, so nothing is allowed that is not on record. A repeat
    // is sent again under its first id, in case the first failed here.
    if (kind === 'recorded') await this.record.append(decisionEvent(question, decision, judgement, span));
    describeOnSpan(span, key, call, decision);
    if (!call.dry_run && !decision.repeated)
      this.decisions.record(1, { verdict: decision.verdict, reason_code: decision.reason_code });
    if (key.stale) this.staleDecisions.record(1);

    // The full reason quotes the call, which a relayed agent has not seen.
    if (decision.reason === judgement.plainReason && !vouching?.relayed) decision.reason = ruling.reason;
    if (redacted) decision.arguments = redacted;
    return decision;
  }

  private async admit(
    question: Question,
    decision: Decision,
    entry: Entry,
    inquiry: Inquiry | undefined,
    span: Span,
  ): Promise<Decision> {
    let admitted: Decision | undefined;
    try {
      return (admitted = await this.approvals.admit(question, decision, entry.judgement, span));
    } finally {
      if (inquiry && entry.standing === 'open') await this.ledger.close(inquiry, entry, admitted);
    }
  }
}
