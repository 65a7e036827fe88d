import { Controller } from '@nestjs/common';
import { type ExplainedDecision, explainedDecisionSchema } from '@toolwarden/contracts';
import { type Trial, trialSchema } from '@toolwarden/policy';
import { Route, ValidBody } from '@toolwarden/service';
import { Acting, type Actor } from '../access/actor';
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
    response: explainedDecisionSchema,
  })
  test(@Acting() actor: Actor, @ValidBody() trial: Trial): Promise<ExplainedDecision> {
    return this.trials.run(actor.workspaceId, trial);
  }
}
