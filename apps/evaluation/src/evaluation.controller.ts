import { Controller } from '@nestjs/common';
import {
  type Decision,
  decodeText,
  type InboundVerdict,
  modelOutcomeSchema,
  type OutcomeReceipt,
  outcomeSchema,
  parseJson,
  type PlanVerdict,
  validate,
  VOUCHING_HEADER,
  vouchingSchema,
} from '@toolwarden/contracts';
import { type Answer, Entrance, type Terms } from '@toolwarden/overload';
import { Answers, type BusRequest, messageIn } from '@toolwarden/service';
import { Evaluator } from './decisions/evaluator';
import { InboundJudge } from './offers/inbound-judge';
import { OfferJudge } from './offers/offer-judge';
import { OutcomeRecorder } from './outcomes/outcome-recorder';
import { Planner } from './plans/planner';

const CALL: Terms = { scopes: ['gateway'], rate: 'limited', acceptsLastKnown: true };
const VOUCHED_CALL: Terms = { scopes: ['gateway'], rate: 'limited' };
const MODEL_REQUEST: Terms = { scopes: ['gateway', 'relay'], rate: 'limited' };
// The reply that holds it has been paid for.
const RELAYED_CALL: Terms = { scopes: ['gateway', 'relay'], rate: 'counted' };
// One listing takes many messages, and could never be finished under a low limit.
const LISTING: Terms = { scopes: ['gateway'], rate: 'free' };
// The call has run, and there is at most one outcome to a decision.
const OUTCOME: Terms = { scopes: ['gateway'], rate: 'free', acceptsLastKnown: true };
const VOUCHED_OUTCOME: Terms = { scopes: ['gateway', 'relay'], rate: 'free', isOwed: true };

@Controller()
export class EvaluationController {
  constructor(
    private readonly entrance: Entrance,
    private readonly evaluator: Evaluator,
    private readonly planner: Planner,
    private readonly offers: OfferJudge,
    private readonly inbound: InboundJudge,
    private readonly outcomes: OutcomeRecorder,
  ) {}

  @Answers('evaluate')
  evaluate(request: BusRequest): Answer<Decision> {
    return this.entrance.pass(request, CALL, (key) => this.evaluator.evaluate(key, request));
  }

  @Answers('evaluate_plan')
  plan(request: BusRequest): Answer<PlanVerdict> {
    return this.entrance.pass(request, CALL, (key) => this.planner.evaluate(key, request));
  }

  @Answers('outcome')
  report(request: BusRequest): Answer<OutcomeReceipt> {
    return this.entrance.pass(request, OUTCOME, (key) =>
      this.outcomes.accept(
        key,
        validate(outcomeSchema, parseJson(decodeText(request.payload))),
        request.span,
      ),
    );
  }

  @Answers('internal.evaluate')
  evaluateVouched(request: BusRequest): Answer<Decision> {
    const vouching = validate(vouchingSchema, parseJson(request.header(VOUCHING_HEADER) ?? '{}'));
    const terms = vouching.relayed ? RELAYED_CALL : VOUCHED_CALL;
    return this.entrance.pass(request, terms, (key) => this.evaluator.evaluate(key, request, vouching));
  }

  @Answers('internal.offers')
  judgeOffers(request: BusRequest): Answer<boolean[]> {
    return this.entrance.pass(request, LISTING, (key) => this.offers.judge(key, request));
  }

  @Answers('internal.inbound')
  judgeInbound(request: BusRequest): Answer<InboundVerdict> {
    return this.entrance.pass(request, MODEL_REQUEST, (key) => this.inbound.judge(key, request));
  }

  /** From the gateway, which may count tokens, and report for a relay key. */
  @Answers('internal.outcome')
  reportVouched(request: BusRequest): Answer<OutcomeReceipt> {
    return this.entrance.pass(request, VOUCHED_OUTCOME, (key) =>
      this.outcomes.accept(key, messageIn(request, modelOutcomeSchema), request.span),
    );
  }
}
