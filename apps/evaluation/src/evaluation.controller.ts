import { Controller } from '@nestjs/common';
import {
  type Decision,
  type InboundVerdict,
  type OutcomeReceipt,
  parseJson,
  type PlanVerdict,
  validate,
  VOUCHING_HEADER,
  vouchingSchema,
} from '@toolwarden/contracts';
import { Answers, type BusRequest } from '@toolwarden/service';
import { Evaluator } from './decisions/evaluator';
import { InboundJudge } from './offers/inbound-judge';
import { OfferJudge } from './offers/offer-judge';
import { OutcomeRecorder } from './outcomes/outcome-recorder';
import { Planner } from './plans/planner';

@Controller()
export class EvaluationController {
  constructor(
    private readonly evaluator: Evaluator,
    private readonly planner: Planner,
    private readonly offers: OfferJudge,
    private readonly inbound: InboundJudge,
    private readonly outcomes: OutcomeRecorder,
  ) {}

  @Answers('evaluate')
  evaluate(request: BusRequest): Promise<Decision> {
    return this.evaluator.evaluate(request);
  }

  @Answers('internal.evaluate')
  evaluateVouched(request: BusRequest): Promise<Decision> {
    const vouching = validate(vouchingSchema, parseJson(request.header(VOUCHING_HEADER) ?? '{}'));
    return this.evaluator.evaluate(request, vouching);
  }

  @Answers('internal.offers')
  judgeOffers(request: BusRequest): Promise<boolean[]> {
    return this.offers.judge(request);
  }

  @Answers('internal.inbound')
  judgeInbound(request: BusRequest): Promise<InboundVerdict> {
    return this.inbound.judge(request);
  }

  @Answers('internal.outcome')
  reportVouched(request: BusRequest): Promise<OutcomeReceipt> {
    return this.outcomes.recordVouched(request);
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
