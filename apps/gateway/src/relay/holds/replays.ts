import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { Caller } from '../../callers/callers';
import type { Thread } from '../apis/model-api';
import { Misshapen } from '../apis/shapes';
import { CallJudge, isHeld, type Ruling } from '../call-judge';
import { deliverStream, deliverWhole } from '../delivery';
import type { ModelRequest } from '../model-request';
import type { Visit } from '../relay-door';
import { ReplyUmpire } from '../reply-umpire';
import { RelayStop } from '../stops';
import { UnansweredCalls } from '../unanswered-calls';
import { HeldReplies, type HeldReply, revisionOf } from './held-replies';

export const OUT_OF_SCOPE = RelayStop.request(
  'the approval is not known, or is for another request or subject',
  {
    reason_code: 'approval_scope',
  },
);
const REPLAYED = RelayStop.request('the approval was already used', { reason_code: 'approval_replayed' });

/** Undefined if no call waits. */
export function stopFor(rulings: Ruling[]): RelayStop | undefined {
  const held = rulings.filter(isHeld);
  const first = held.find(({ verdict }) => verdict.approval?.state === 'pending') ?? held[0];
  const verdicts = held.map(({ verdict }) => verdict);
  return first && RelayStop.held(first.call.tool_name, first.verdict, verdicts);
}

/** Gives a held reply to the request that comes again with its approval. */
@Injectable()
export class Replays {
  constructor(
    private readonly replies: HeldReplies,
    private readonly calls: CallJudge,
    private readonly unanswered: UnansweredCalls,
  ) {}

  /** False if no reply is held for this request. */
  async give(visit: Visit, request: ModelRequest, thread: Thread | undefined): Promise<boolean> {
    const reply = await this.claim(visit, request);
    if (!reply) return false;
    const { caller, line } = visit;
    const { head, original, hidesUsage, rulings } = reply;
    const umpire = new ReplyUmpire((call, place) => {
      const ruling = rulings[place];
      // Another release may read the reply differently.
      if (ruling?.call.tool_name === call.tool_name && ruling.call.arguments === call.arguments)
        return ruling;
      throw new Misshapen('it no longer holds the calls that were judged');
    });
    const conclude = () => this.unanswered.note(caller, thread, umpire);
    const setting = { api: request.api, line, head, umpire, hidesUsage, conclude };
    await (typeof original === 'string'
      ? deliverWhole(setting, original)
      : deliverStream(setting, [original]));
    return true;
  }

  /** The reply with its final rulings, for one request only. */
  private async claim({ caller: asker, line }: Visit, request: ModelRequest): Promise<HeldReply | undefined> {
    const { approvalId, model } = request;
    if (!approvalId) return undefined;
    const digest = request.digestFor(asker);
    const found = await this.replies.find(digest, approvalId);
    if (!found) return undefined;
    const { id, reply } = found;
    if (!reply) throw REPLAYED;
    const caller = { ...asker, run: reply.run };
    const presented = reply.rulings.findIndex(
      (each) => isHeld(each) && each.verdict.approval?.id === approvalId,
    );

    const current =
      reply.revision === revisionOf(caller) ? reply.rulings : await this.renew(caller, model, reply);
    const kept = reply.rulings.map((first, place) =>
      current[place] && isHeld(current[place]) ? current[place] : first,
    );
    if (kept.some((ruling, place) => ruling !== reply.rulings[place]))
      await this.replies.keep(caller, digest, { ...reply, rulings: kept }, id);

    const presentGrants = async (dry_run?: true) => {
      const rulings = [...current];
      for (const [place, held] of current.entries()) {
        if (!isHeld(held)) continue;
        // By its attempt, a try that failed half-way can be made again with the grants that it has spent.
        const grant = { approval_id: held.verdict.approval?.id, attempt_id: `${id} ${place}`, dry_run };
        const { verdict } = (rulings[place] = await this.calls.rule(caller, model, held.call, grant));
        const mayBeOurs = dry_run && verdict.reason_code === 'approval_replayed';
        if (place === presented && verdict.verdict === 'deny' && !mayBeOurs)
          throw RelayStop.tool(held.call.tool_name, verdict);
      }
      const waiting = stopFor(rulings);
      if (waiting) throw waiting;
      line.signal.throwIfAborted();
      return rulings;
    };
    // No grant is spent until all are there.
    await presentGrants(true);
    const rulings = await presentGrants();
    if (!(await this.replies.giveUp(id))) throw REPLAYED;
    return { ...reply, rulings };
  }

  /** An edit binds the calls that were allowed beside the held one. */
  private async renew(caller: Caller, model: string, { rulings }: HeldReply): Promise<Ruling[]> {
    const renewed = [...rulings];
    for (const [place, { call, fate }] of rulings.entries()) {
      if (fate.notice || call.hasRun) continue;
      // Outside its run, which has counted it already.
      const trial = await this.calls.rule({ ...caller, run: {} }, model, call, { dry_run: true });
      if (!isDeepStrictEqual(trial.fate, fate)) renewed[place] = await this.calls.rule(caller, model, call);
    }
    return renewed;
  }
}
