import { Refusal } from '@toolwarden/contracts';
import { LRUCache } from 'lru-cache';
import { countShed } from '../shedding';
import { Shares } from './shares';

const STRANGERS_SHARE = 0.1;

/** What a door has to give out. Strangers have places of their own, so they cannot take anyone else's. */
export class Room {
  readonly requests: Shares;
  readonly bytes: Shares;
  strangersPlaces: number;
  /** By a credential's hash. It tells whose share a request takes, and never that it may be served. */
  readonly senders = new LRUCache<string, { owner: string; lookedUpAt: number }>({ max: 100_000 });

  constructor(requests: number, bytes: number) {
    this.requests = new Shares(requests);
    this.bytes = new Shares(bytes);
    this.strangersPlaces = Math.ceil(requests * STRANGERS_SHARE);
  }

  refuse(cause: 'overload' | 'workspace_share' | undefined, what: string): void {
    if (!cause) return;
    countShed(cause);
    throw cause === 'overload'
      ? new Refusal('unavailable', `this replica has too many ${what}; try again`)
      : new Refusal('rate_limited', `this workspace has too many ${what}; try again`);
  }
}
