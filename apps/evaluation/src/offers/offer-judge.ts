import { Injectable } from '@nestjs/common';
import type { KeyContext } from '@toolwarden/configuration';
import { type Call, offersSchema, Refusal, toCall } from '@toolwarden/contracts';
import { Turns } from '@toolwarden/overload';
import { type BusRequest, messageIn } from '@toolwarden/service';
import { Judges } from '../decisions/judges';

const OFFERS_AT_A_TIME = 100;

/** Tells the gateway what is worth listing to a key. Nothing is recorded, held or spent. */
@Injectable()
export class OfferJudge {
  constructor(
    private readonly turns: Turns,
    private readonly judges: Judges,
  ) {}

  async judge(key: KeyContext, request: BusRequest): Promise<boolean[]> {
    const { run, offers } = messageIn(request, offersSchema);
    const answers: boolean[] = [];
    for (const offer of offers) {
      const stage = offer.arguments ? 'mcp' : 'inbound';
      answers.push(await this.couldPass(key, toCall({ ...run, ...offer, stage })));
      if (answers.length % OFFERS_AT_A_TIME === 0) await this.turns.take(key.workspace_id);
    }
    return answers;
  }

  /** A tool must be fit to advertise, and some call to it must be able to pass on `mcp`. */
  private async couldPass(key: KeyContext, call: Call): Promise<boolean> {
    try {
      const { first } = await this.judges.hear(key, call);
      if (first.ruling.verdict === 'deny') return false;
      if (call.stage !== 'inbound') return true;
      return (await this.judges.hear(key, call, { offeredOn: 'mcp' })).first.ruling.verdict !== 'deny';
    } catch (error) {
      if (error instanceof Refusal && error.code === 'invalid_request') return false;
      throw error;
    }
  }
}
