import { setImmediate } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { type KeyContext, KeyReader } from '@toolwarden/configuration';
import {
  type Decision,
  decodeText,
  invalidRequest,
  LIMITS,
  parseJson,
  planSchema,
  type PlanVerdict,
  Refusal,
  refuseOversizedCall,
  toCall,
  validate,
} from '@toolwarden/contracts';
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
    private readonly keys: KeyReader,
    private readonly judges: Judges,
    private readonly resolver: NameResolver,
    private readonly ledger: RunLedger,
  ) {}

  async evaluate({ payload, authorization, span }: BusRequest): Promise<PlanVerdict> {
    refuseOversizedCall(payload.length);
    const key = await this.keys.authenticate(authorization, 'gateway');
    const { steps } = validate(envelopeSchema, parseJson(decodeText(payload)));
    if (steps.length > LIMITS.planSteps)
      throw new Refusal('too_large', `a plan may have at most ${LIMITS.planSteps} steps`);

    const [states, names] = [new Map<string, RunState>(), new Names(this.resolver)];
    const decisions: Decision[] = [];
    for (const [index, step] of steps.entries()) {
      decisions.push(
        await this.decide(key, step, states, names).catch((error: unknown) =>
          Promise.reject(inStep(index, error)),
        ),
      );
      // Other calls go on meanwhile.
      await setImmediate();
    }
    const allowed = decisions.every((decision) => decision.allowed);
    span.setAttributes({ 'toolwarden.plan.steps': steps.length, 'toolwarden.plan.allowed': allowed });
    return { allowed, decisions };
  }

  private async decide(
    key: KeyContext,
    step: unknown,
    states: Map<string, RunState>,
    names: Names,
  ): Promise<Decision> {
    const { first, judge } = await this.judges.hear(key, toCall(step), { names });
    const scope = first.run?.footprint.scope;
    const { ruling, run } = scope
      ? judge(states.get(scope.name) ?? (await this.ledger.read(key.workspace_id, scope)))
      : first;
    if (scope && run) states.set(scope.name, run.next);
    return {
      decision_id: issueDecisionId(key, { kind: 'dry_run', isTracked: false }, Date.now()),
      ...ruling,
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
