import { Injectable } from '@nestjs/common';
import {
  asPolicyName,
  type Decision,
  type Inbound,
  invalidRequest,
  isName,
  LIMITS,
  type Price,
  Refusal,
} from '@toolwarden/contracts';
import { StreamWatch } from '@toolwarden/overload';
import type { Caller } from '../callers/callers';
import { Checkpoint } from '../callers/checkpoint';
import { areOn, Guardrails } from '../guardrails/guardrails';
import type { Offer } from './apis/model-api';
import { Misshapen } from './apis/shapes';
import { OUT_OF_SCOPE } from './holds/replays';
import type { ModelRequest } from './model-request';
import { type ProviderEntry, Providers } from './providers/providers';
import { type RelayCaller, RelayCallers } from './relay-callers';
import { RelayStop } from './stops';

export interface Admission {
  provider: ProviderEntry;
  price: Price | undefined;
  decision: Decision;
  keepsSpend: boolean;
  mayHold: boolean;
  stripped: number;
  /** The request forces a tool that was stripped, and so cannot go on after all. */
  stop: RelayStop | undefined;
}

/** The `inbound` surface: guardrails, halts, caps and every advertised tool, before a token is paid for. */
@Injectable()
export class Entrance {
  constructor(
    private readonly callers: RelayCallers,
    private readonly providers: Providers,
    private readonly guardrails: Guardrails,
    private readonly checkpoint: Checkpoint,
    private readonly streamWatch: StreamWatch,
  ) {}

  async admit(caller: RelayCaller, request: ModelRequest): Promise<Admission> {
    const { api, body, model, approvalId } = request;
    const isServed = (await this.providers.at(caller.key)).find(api.provider, model);
    if (!isServed || areOn(caller.key.settings.guardrails)) await this.callers.confirm(caller);
    const provider = (await this.providers.at(caller.key)).serving(api.provider, model);
    const price = provider.priceOf(model);
    // A finding is recorded before `evaluation` is asked, and a blocked request never gets there.
    if (areOn(caller.key.settings.guardrails)) this.streamWatch.refuseIfOverShare(caller.key.workspace_id);
    await request.screen(this.guardrails, caller);

    const offers = offersIn(request);
    const inbound: Inbound = {
      run: caller.run,
      model,
      presumed_revision: caller.isPresumed ? caller.key.workspace_revision : undefined,
      is_unpriced: !price && Object.keys(provider.prices).length > 0,
      tools: offers.map(({ name }) => asPolicyName(name)),
      approved: [],
      awaits_hold: !!approvalId,
    };
    let verdict = await this.checkpoint.judgeInbound(caller, inbound);
    if (verdict.is_stale) return this.callers.confirm(caller).then(() => this.admit(caller, request));
    if (verdict.held.length > 0) {
      await this.spendGrants(caller, request, verdict.held);
      verdict = await this.checkpoint.judgeInbound(caller, {
        ...inbound,
        approved: verdict.held,
        awaits_hold: false,
      });
    }

    const { decision, refused, held, keeps_spend = false, may_hold = false } = verdict;
    if (held.length > 0 || verdict.is_stale) throw new Refusal('unavailable', 'the policy changed meanwhile');
    const refusals = new Map(refused.map((refusal) => [refusal.tool_name, refusal.decision]));
    const stopFor = (name: string) => {
      const refusal = refusals.get(asPolicyName(name));
      return refusal && RelayStop.tool(name, refusal);
    };
    const unwanted = offers.filter(({ name }) => refusals.has(asPolicyName(name)));
    if (!decision) throw (unwanted[0] && stopFor(unwanted[0].name)) ?? OUT_OF_SCOPE;
    if (!decision.allowed) throw RelayStop.request(decision.reason, decision);

    for (const offer of unwanted) offer.strip();
    const names = new Set(unwanted.map(({ name }) => name));
    const needed = names.size > 0 && api.afterStripping(body, names);
    request.isChanged ||= names.size > 0;
    const stop = needed ? stopFor(needed) : undefined;
    return {
      provider,
      price,
      decision,
      keepsSpend: keeps_spend,
      mayHold: may_hold,
      stripped: names.size,
      stop,
    };
  }

  /** For rules that are pinned to `inbound`. No grant is spent until all are there. */
  private async spendGrants(
    caller: Caller,
    { model, approvalId }: ModelRequest,
    tools: string[],
  ): Promise<void> {
    const ask = async (tool_name: string, approval_id?: string) => {
      const call = { tool_name, arguments: {}, stage: 'inbound', model, approval_id } as const;
      const decision = await this.checkpoint.decide(caller, call, { relayed: true });
      if (decision.verdict === 'deny') throw RelayStop.tool(tool_name, decision);
      return { tool_name, decision };
    };
    const holds = [];
    for (const tool of tools) holds.push(await ask(tool));
    const waiting = holds.find(({ decision }) => decision.approval?.state === 'pending');
    const first = waiting ?? holds[0];
    const all = holds.map(({ decision }) => decision);
    if (first && (waiting || !all.some(({ approval }) => approval?.id === approvalId)))
      throw RelayStop.held(first.tool_name, first.decision, all);
    for (const { tool_name, decision } of holds) {
      const spent = await ask(tool_name, decision.approval?.id);
      if (!spent.decision.allowed) throw RelayStop.held(tool_name, spent.decision, [spent.decision]);
    }
  }
}

function offersIn({ api, body }: ModelRequest): Offer[] {
  try {
    const offers = api.offersIn(body);
    if (offers.length > LIMITS.offeredTools)
      throw new Refusal('too_large', `a request may advertise at most ${LIMITS.offeredTools} tools`);
    const nameless = offers.findIndex(({ name }) => !isName(name));
    if (nameless >= 0)
      throw new Misshapen(`tool ${nameless + 1} needs a name of at most ${LIMITS.nameLength} characters`);
    return offers;
  } catch (error) {
    throw error instanceof Misshapen ? invalidRequest([{ field: '', message: error.message }]) : error;
  }
}
