import { Controller, Req } from '@nestjs/common';
import { type ExplainedDecision, explainedDecisionSchema } from '@toolwarden/contracts';
import { type LintReport, lintReportSchema, policySchema, type Trial, trialSchema } from '@toolwarden/policy';
import { bodyOf, Route } from '@toolwarden/service';
import type { FastifyRequest } from 'fastify';
import { Acting, type Actor } from '../access/actor';
import { DocumentBody, LARGE_BODY } from '../documents/document-body';
import { runAside, sizeOfYaml } from '../documents/side-thread';
import { Trials } from './trials';

@Controller()
export class TrialController {
  constructor(private readonly trials: Trials) {}

  @Route({
    method: 'POST',
    path: '/api/workspace/firewall/test',
    caller: 'viewer',
    summary: 'Try a call against a saved or draft policy',
    body: trialSchema,
    ...LARGE_BODY,
    response: explainedDecisionSchema,
  })
  test(@Acting() actor: Actor, @DocumentBody() trial: Trial): Promise<ExplainedDecision> {
    return this.trials.run(actor.workspaceId, trial);
  }

  @Route({
    method: 'POST',
    path: '/api/workspace/firewall/lint',
    // As for saving: reading a large file holds up the thread that others need.
    caller: 'developer',
    summary: "Find a policy file's errors and dead rules, and save nothing",
    body: policySchema,
    ...LARGE_BODY,
    response: lintReportSchema,
  })
  lint(@Req() request: FastifyRequest): Promise<LintReport> {
    const bytes = bodyOf(request);
    return runAside('lint', bytes, sizeOfYaml(bytes));
  }
}
