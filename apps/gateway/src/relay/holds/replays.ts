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
import { HeldReplies, type HeldReply } from './held-replies';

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
  async give({ caller, line }: Visit, request: ModelRequest, thread: Thread | undefined): Promise<boolean> {
    const reply = request.approvalId && (await this.claim(caller, request, request.approvalId));
    if (!reply) return false;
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
  private async claim(
    asker: Caller,
    request: ModelRequest,
    approvalId: string,
  ): Promise<HeldReply | undefined> {
    const digest = request.digestFor(asker);
    const found = await this.replies.find(digest, approvalId);
    if (!found) return undefined;
    const { id, reply } = found;
    if (!reply) throw REPLAYED;
    const caller = { ...asker, run: reply.run };
    const presented = reply.rulings.findIndex(
      (each) => isHeld(each) && each.verdict.approval?.id === approvalId,
    );

    // By its attempt, a try that failed half-way can be made again with the grants that it has spent.
    const ask = async (place: number, { call, verdict }: Ruling, dry_run?: true) => {
      const grant = { approval_id: verdict.approval?.id, attempt_id: `${id} ${place}`, dry_run };
      const ruling = await this.calls.rule(caller, request.model, call, grant);
      const mayBeOurs = dry_run && ruling.verdict.reason_code === 'approval_replayed';
      if (place === presented && ruling.verdict.verdict === 'deny' && !mayBeOurs)
        throw RelayStop.tool(call.tool_name, ruling.verdict);
      return ruling;
    };
    const askAll = async (isWanted: (ruling: Ruling) => boolean, dry_run?: true) => {
      const rulings = [...reply.rulings];
      for (const [place, ruling] of reply.rulings.entries())
        if (isWanted(ruling)) rulings[place] = await ask(place, ruling, dry_run);
      return rulings;
    };

    // An edit binds the calls that were allowed beside the held one, since none of them has left.
    if (reply.revision !== caller.key.workspace_revision) {
      reply.rulings = await askAll(({ fate, call }) => !fate.notice && !call.hasRun);
      reply.revision = caller.key.workspace_revision;
      await this.replies.keep(caller, digest, reply, id);
    }
    // No grant is spent until all are there.
    const waiting = stopFor(await askAll(isHeld, true));
    if (waiting) throw waiting;
    const rulings = await askAll(isHeld);
    const stillWaiting = stopFor(rulings);
    if (stillWaiting) throw stillWaiting;
    if (!(await this.replies.giveUp(id))) throw REPLAYED;
    return { ...reply, rulings };
  }
}
