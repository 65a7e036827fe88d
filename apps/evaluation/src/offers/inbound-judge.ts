import { Injectable } from '@nestjs/common';
import type { KeyContext } from '@toolwarden/configuration';
import {
  type Call,
  digestOfText,
  type Inbound,
  inboundSchema,
  type InboundVerdict,
  MODEL_PREFIX,
} from '@toolwarden/contracts';
import { Turns } from '@toolwarden/overload';
import { type BusRequest, messageIn } from '@toolwarden/service';
import type { Span } from '@toolwarden/telemetry';
import { LRUCache } from 'lru-cache';
import { Evaluator } from '../decisions/evaluator';
import { type Hearing, Judges } from '../decisions/judges';
import { Question } from '../decisions/question';

interface Offer {
  tool_name: string;
  hearing: Hearing;
}

const OFFERS_AT_A_TIME = 200;
const RESERVED = `a tool's name may not start with ${MODEL_PREFIX}`;

const callOf = ({ run, model }: Inbound, tool_name: string): Call => ({
  ...run,
  model,
  tool_name,
  stage: 'inbound',
  arguments: {},
});
const withVerdict = (offers: Offer[], ...verdicts: string[]) =>
  offers.filter(({ hearing }) => verdicts.includes(hearing.first.ruling.verdict));

/** Judges a request to a model and all the tools that it advertises. */
@Injectable()
export class InboundJudge {
  /** An agent offers the same tools at every turn. The request's event lists them, and each has its own only now and then. */
  private readonly recorded = new LRUCache<string, 'all passed' | 'some passed'>({
    max: 20_000,
    ttl: 3_600_000,
  });

  constructor(
    private readonly turns: Turns,
    private readonly judges: Judges,
    private readonly evaluator: Evaluator,
  ) {}

  async judge(key: KeyContext, request: BusRequest): Promise<InboundVerdict> {
    const inbound = messageIn(request, inboundSchema);
    if ((inbound.presumed_revision ?? key.workspace_revision) !== key.workspace_revision)
      return { is_stale: true, refused: [], held: [] };
    const call = callOf(inbound, MODEL_PREFIX + inbound.model);
    const hearing = await this.judges.hear(key, call, { isUnpriced: inbound.is_unpriced });
    const isHalted = hearing.first.ruling.reason_code === 'halted';
    const offering = digestOfText(
      JSON.stringify([key.key_id, key.workspace_revision, inbound.run, inbound.tools]),
    );
    const earlier = this.recorded.get(offering);
    const offers = isHalted || earlier === 'all passed' ? [] : await this.hearAll(key, inbound);

    const refused = await this.record(key, withVerdict(offers, 'deny'), request.span);
    if (refused.length > 0 && !key.settings.strip_refused_tools) return { refused, held: [] };
    const held = withVerdict(offers, 'pending_approval').map(({ tool_name }) => tool_name);
    if (held.some((name) => !inbound.approved.includes(name))) return { refused, held };
    if (inbound.awaits_hold && !isHalted) return { refused: [], held: [] };

    const passing = withVerdict(offers, 'allow', 'audit');
    const stripped = new Set(refused.map(({ tool_name }) => tool_name));
    const offered = isHalted ? [] : [...new Set(inbound.tools)].filter((name) => !stripped.has(name));
    const [, decision] = await Promise.all([
      earlier ?? this.record(key, passing, request.span),
      this.evaluator.conclude(new Question(key, call, { relayed: true }, offered), hearing, request.span),
    ]);
    if (!earlier && !isHalted)
      this.recorded.set(offering, passing.length === offers.length ? 'all passed' : 'some passed');
    const keeps_spend = hearing.first.run?.footprint.cents !== undefined;
    return { refused, held: [], decision, keeps_spend, may_hold: await this.judges.mayHold(key) };
  }

  private async hearAll(key: KeyContext, inbound: Inbound): Promise<Offer[]> {
    const offers: Offer[] = [];
    for (const tool_name of new Set(inbound.tools)) {
      const whyWithheld = tool_name.startsWith(MODEL_PREFIX) ? RESERVED : undefined;
      const hearing = await this.judges.hear(key, callOf(inbound, tool_name), { whyWithheld });
      if (offers.push({ tool_name, hearing }) % OFFERS_AT_A_TIME === 0)
        await this.turns.take(key.workspace_id);
    }
    return offers;
  }

  private record(key: KeyContext, offers: Offer[], span: Span): Promise<InboundVerdict['refused']> {
    return Promise.all(
      offers.map(async ({ tool_name, hearing }) => {
        const question = new Question(key, hearing.first.reading.call, { relayed: true });
        return { tool_name, decision: await this.evaluator.conclude(question, hearing, span) };
      }),
    );
  }
}
