import { Injectable } from '@nestjs/common';
import type { KeyContext } from '@toolwarden/configuration';
import {
  type Decision,
  decodeText,
  invalidRequest,
  LIMITS,
  parseJson,
  planSchema,
  type PlanVerdict,
  Refusal,
  toCall,
  validate,
} from '@toolwarden/contracts';
import { Allowance } from '@toolwarden/effects';
import { RateLimits, Turns } from '@toolwarden/overload';
import type { RunState } from '@toolwarden/policy';
import type { BusRequest } from '@toolwarden/service';
import { z } from 'zod';
import { issueDecisionId } from '../decisions/decision-id';
import { Judges } from '../decisions/judges';
import { NameResolver, Names } from '../decisions/name-resolver';
import { RunLedger } from '../run-state/run-ledger';

// The steps are checked one by one, as calls are.
const envelopeSchema = planSchema.extend({ steps: z.array(z.unknown()).min(1) });

/** Decides a plan's steps from where their runs stand now. Nothing is recorded, held or spent. */
@Injectable()
export class Planner {
  constructor(
    private readonly rates: RateLimits,
    private readonly turns: Turns,
    private readonly judges: Judges,
    private readonly resolver: NameResolver,
    private readonly ledger: RunLedger,
  ) {}

  async evaluate(key: KeyContext, { payload, arrivedAt, span }: BusRequest): Promise<PlanVerdict> {
    const { steps } = validate(envelopeSchema, parseJson(decodeText(payload)));
    if (steps.length > LIMITS.planSteps)
      throw new Refusal('too_large', `a plan may have at most ${LIMITS.planSteps} steps`);
    // Even into debt, or a plan with more steps than the limit could never be asked. The first was counted on the way in.
    this.rates.charge(key, steps.length - 1);

    const [states, names] = [new Map<string, RunState>(), new Names(this.resolver)];
    const allowance = new Allowance(LIMITS.planningSteps);
    const decisions: Decision[] = [];
    for (const [index, step] of steps.entries()) {
      // Other calls go on meanwhile.
      await this.turns.take(key.workspace_id, arrivedAt);
      decisions.push(
        await this.decide(key, step, states, names, allowance).catch((error: unknown) =>
          Promise.reject(inStep(index, error)),
        ),
      );
    }
    const allowed = decisions.every((decision) => decision.allowed);
    span.setAttributes({
      'toolwarden.plan.steps': steps.length,
      'toolwarden.plan.allowed': allowed,
      'toolwarden.stale': key.stale,
    });
    return { allowed, decisions };
  }

  private async decide(
    key: KeyContext,
    step: unknown,
    states: Map<string, RunState>,
    names: Names,
    allowance: Allowance,
  ): Promise<Decision> {
    const { first, judge } = await this.judges.hear(key, toCall(step), { names });
    if (!allowance.pay((first.reading.steps ?? 0) + (first.steps ?? 0)))
      throw new Refusal(
        'too_large',
        'the plan is too much work to judge at once; split it into shorter plans',
      );
    const scope = first.run?.footprint.scope;
    const { ruling, run } = scope
      ? judge(states.get(scope.name) ?? (await this.ledger.read(key.workspace_id, scope)))
      : first;
    if (scope && run) states.set(scope.name, run.next);
    return {
      decision_id: issueDecisionId(key, { kind: 'dry_run', isTracked: false }, Date.now()),
      ...ruling,
      stale: key.stale,
    };
  }
}

function inStep(index: number, error: unknown): Error {
  if (!(error instanceof Refusal && error.problems)) return error as Error;
  return invalidRequest(
    error.problems.map(({ field, message }) => ({
      field: `steps[${index}]${field && '.'}${field}`,
      message,
    })),
  );
}
