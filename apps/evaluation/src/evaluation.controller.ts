import { Controller } from '@nestjs/common';
import type { Decision, OutcomeReceipt, PlanVerdict } from '@toolwarden/contracts';
import { Answers, type BusRequest } from '@toolwarden/service';
import { Evaluator } from './decisions/evaluator';
import { OutcomeRecorder } from './outcomes/outcome-recorder';
import { Planner } from './plans/planner';

@Controller()
export class EvaluationController {
  constructor(
    private readonly evaluator: Evaluator,
    private readonly planner: Planner,
    private readonly outcomes: OutcomeRecorder,
  ) {}

  @Answers('evaluate')
  evaluate(request: BusRequest): Promise<Decision> {
    return this.evaluator.evaluate(request);
  }

  @Answers('evaluate_plan')
  plan(request: BusRequest): Promise<PlanVerdict> {
    return this.planner.evaluate(request);
  }

  @Answers('outcome')
  report(request: BusRequest): Promise<OutcomeReceipt> {
    return this.outcomes.record(request);
  }
}
