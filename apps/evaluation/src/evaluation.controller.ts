import { Controller } from '@nestjs/common';
import type { Decision, OutcomeReceipt } from '@toolwarden/contracts';
import { Answers, type BusRequest } from '@toolwarden/service';
import { Evaluator } from './decisions/evaluator';
import { OutcomeRecorder } from './outcomes/outcome-recorder';

@Controller()
export class EvaluationController {
  constructor(
    private readonly evaluator: Evaluator,
    private readonly outcomes: OutcomeRecorder,
  ) {}

  @Answers('evaluate')
  evaluate(request: BusRequest): Promise<Decision> {
    return this.evaluator.evaluate(request);
  }

  @Answers('outcome')
  report(request: BusRequest): Promise<OutcomeReceipt> {
    return this.outcomes.record(request);
  }
}
