import { type JsonObject, LIMITS } from '@toolwarden/contracts';
import type { Fate, ProposedCall, Umpire } from './apis/model-api';
import { Misshapen } from './apis/shapes';
import { isHeld, type Ruling } from './call-judge';

/** Gathers the rulings on one reply. After a hold, nothing more of the reply may leave. */
export class ReplyUmpire implements Umpire {
  readonly rulings: Ruling[] = [];
  readonly owed: JsonObject[] = [];
  replyId = '';
  isHolding = false;

  constructor(private readonly rule: (call: ProposedCall, place: number) => Ruling | Promise<Ruling>) {}

  async judge(call: ProposedCall): Promise<Fate> {
    if (this.rulings.length >= LIMITS.callsInReply) throw new Misshapen('it has too many tool calls');
    const ruling = await this.rule(call, this.rulings.length);
    this.rulings.push(ruling);
    this.isHolding ||= isHeld(ruling);
    return ruling.fate;
  }

  owe(replyId: string, answer: JsonObject): void {
    this.replyId = replyId;
    this.owed.push(answer);
  }
}
