import { Injectable } from '@nestjs/common';
import { type KeyContext, KeyReader } from '@toolwarden/configuration';
import { type KeyScope, Refusal, refuseOversizedCall } from '@toolwarden/contracts';
import { type BusRequest, countShed, Room, type ShedCause } from '@toolwarden/service';
import { LastKnownKeys } from './last-known-keys';
import { RateLimits } from './rate-limits';
import { Turns } from './turns';

/** How the requests on one subject are let in. */
export interface Terms {
  scopes: KeyScope[];
  /** `counted` is for a request that follows from one that was let in: it is never refused for its key's rate. */
  rate: 'limited' | 'counted' | 'free';
  acceptsLastKnown?: true;
  /** Light, and it tells what a call cost or was refused, so a workspace must not lose it by being busy. */
  isOwed?: true;
}

/** A refusal is returned, since throwing it would cost more than all the rest of refusing. */
export type Answer<Reply> = Promise<Reply | Refusal> | Refusal;

const ROOM = { requests: 10_000, bytes: 128 * 2 ** 20 };
/** Holds room for all the keys that this replica has not seen. */
const STRANGERS = '';

const REFUSALS = {
  key_rate: new Refusal('rate_limited', 'the key is over its rate_limit_per_second'),
  workspace_share: new Refusal('rate_limited', 'the workspace has more requests under way than its share'),
  overload: new Refusal('unavailable', 'the service is overloaded with keys that it has not seen'),
};

/** The way in for every request with an agent's key: its size, its key, and the limits on load. */
@Injectable()
export class Entrance {
  private readonly room = new Room(ROOM);
  private readonly roomForOwed = new Room(ROOM);

  constructor(
    private readonly keys: KeyReader,
    private readonly lastKnownKeys: LastKnownKeys,
    private readonly rates: RateLimits,
    private readonly turns: Turns,
  ) {}

  /** What can be refused by the key as it was last seen is refused on the spot, as others wait behind it in the socket. */
  pass<Reply>(request: BusRequest, terms: Terms, work: (key: KeyContext) => Promise<Reply>): Answer<Reply> {
    refuseOversizedCall(request.payload.length);
    const seen = this.keys.seen(request.authorization);
    const bucket = seen && terms.rate === 'limited' ? this.rates.bucketOf(seen) : undefined;
    // One request always goes on to read the key, whose limit may have been raised.
    if (bucket?.arriving && bucket.left(request.arrivedAt) < bucket.arriving + 1) return shed('key_rate');
    const holder = seen?.workspace_id ?? STRANGERS;
    const room = terms.isOwed ? this.roomForOwed : this.room;
    if (!room.enter(holder, request.payload.length)) return shed(seen ? 'workspace_share' : 'overload');
    return this.serve(request, terms, work, room, holder, bucket);
  }

  private async serve<Reply>(
    { authorization, payload, arrivedAt }: BusRequest,
    { scopes, rate, acceptsLastKnown, isOwed }: Terms,
    work: (key: KeyContext) => Promise<Reply>,
    room: Room,
    holder: string,
    bucket = { arriving: 0 },
  ): Promise<Reply | Refusal> {
    try {
      let key: KeyContext;
      try {
        bucket.arriving++;
        key = await (acceptsLastKnown
          ? this.lastKnownKeys.authenticate(authorization, scopes)
          : this.keys.authenticate(authorization, ...scopes));
      } finally {
        bucket.arriving--;
      }
      if (holder === STRANGERS) {
        if (!room.enter(key.workspace_id, payload.length)) return shed('workspace_share');
        room.leave(STRANGERS, payload.length);
        holder = key.workspace_id;
      }
      if (rate === 'limited' && !this.rates.take(key)) return shed('key_rate');
      if (rate === 'counted') this.rates.charge(key, 1);
      if (!isOwed) await this.turns.take(key.workspace_id, arrivedAt);
      return await work(key);
    } finally {
      room.leave(holder, payload.length);
    }
  }
}

function shed(cause: Exclude<ShedCause, 'stream_share'>): Refusal {
  countShed(cause);
  return REFUSALS[cause];
}
