import { Injectable } from '@nestjs/common';
import {
  type Decision,
  type Inbound,
  inboundSchema,
  invalidRequest,
  LIMITS,
  Refusal,
} from '@toolwarden/contracts';
import type { Caller } from '../callers/callers';
import { Checkpoint } from '../callers/checkpoint';
import type { Offer } from './apis/model-api';
import { Misshapen } from './apis/shapes';
import { OUT_OF_SCOPE } from './holds/replays';
import type { ModelRequest } from './model-request';
import { RelayStop } from './stops';

export interface Admission {
  decision: Decision;
  keepsSpend: boolean;
  mayHold: boolean;
  stripped: number;
  /** The request forces a tool that was stripped, and so cannot go on after all. */
  stop: RelayStop | undefined;
}

/** The `inbound` surface: halts, caps and every advertised tool, before a token is paid for. */
@Injectable()
export class Entrance {
  constructor(private readonly checkpoint: Checkpoint) {}

  async admit(caller: Caller, request: ModelRequest, is_unpriced: boolean): Promise<Admission> {
    const { api, body, model, approvalId } = request;
    const offers = offersIn(request);
    const tools = offers.map(({ name }) => name);
    const inbound: Inbound = {
      run: caller.run,
      model,
      is_unpriced,
      tools,
      approved: [],
      awaits_hold: !!approvalId,
    };
    let verdict = await this.checkpoint.judgeInbound(caller, inbound);
    if (verdict.held.length > 0) {
      await this.spendGrants(caller, request, verdict.held);
      verdict = await this.checkpoint.judgeInbound(caller, {
        ...inbound,
        approved: verdict.held,
        awaits_hold: false,
      });
    }

    const { decision, refused, held, keeps_spend = false, may_hold = false } = verdict;
    if (held.length > 0) throw new Refusal('unavailable', 'the policy changed meanwhile');
    if (!decision)
      throw refused[0] ? RelayStop.tool(refused[0].tool_name, refused[0].decision) : OUT_OF_SCOPE;
    if (!decision.allowed) throw RelayStop.request(decision.reason, decision);

    const names = new Set(refused.map(({ tool_name }) => tool_name));
    for (const offer of offers) if (names.has(offer.name)) offer.strip();
    const needed = names.size > 0 ? api.afterStripping(body, names) : undefined;
    const forced = refused.find(({ tool_name }) => tool_name === needed);
    request.isChanged ||= names.size > 0;
    const stop = forced && RelayStop.tool(forced.tool_name, forced.decision);
    return { decision, keepsSpend: keeps_spend, mayHold: may_hold, stripped: names.size, stop };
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
    const nameless = offers.findIndex(
      ({ name }) => !name.isWellFormed() || !inboundSchema.shape.tools.element.safeParse(name).success,
    );
    if (nameless >= 0)
      throw new Misshapen(`tool ${nameless + 1} needs a name of at most ${LIMITS.nameLength} characters`);
    return offers;
  } catch (error) {
    throw error instanceof Misshapen ? invalidRequest([{ field: '', message: error.message }]) : error;
  }
}
