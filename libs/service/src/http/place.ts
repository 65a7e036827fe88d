import { LIMITS, Refusal } from '@toolwarden/contracts';
import type { Room } from './room';

/** One request's part of the room. It is a stranger's until its credential has been looked up once. */
export class Place {
  private owner: string | undefined;
  private bytes = 0;
  private isLeft = false;

  constructor(
    private readonly room: Room,
    private readonly credentialHash: string | undefined,
  ) {
    this.owner = credentialHash && room.senders.get(credentialHash)?.owner;
    if (this.owner) room.refuse(room.requests.take(this.owner, 1), 'requests in flight');
    else if (room.strangersPlaces > 0) room.strangersPlaces--;
    else room.refuse('overload', 'requests of unknown senders in flight');
  }

  get isStrangers(): boolean {
    return !this.owner;
  }

  /** True for one request of a known sender in each such period. */
  claimLookup(everyMs: number): boolean {
    const sender = this.room.senders.get(this.credentialHash ?? '');
    if (!sender || performance.now() - sender.lookedUpAt < everyMs) return false;
    sender.lookedUpAt = performance.now();
    return true;
  }

  /** The credential was good. Throws if its owner has no room. */
  assign(owner: string): void {
    const { room, credentialHash } = this;
    if (credentialHash) room.senders.set(credentialHash, { owner, lookedUpAt: performance.now() });
    if (this.owner || this.isLeft) return;
    room.refuse(room.requests.take(owner, 1), 'requests in flight');
    room.strangersPlaces++;
    this.owner = owner;
  }

  /** The credential was bad. */
  disown(): void {
    this.room.senders.delete(this.credentialHash ?? '');
    this.leave();
  }

  /** Grows to hold a body of this size, or throws. Small ones are bounded by their number. */
  hold(bytes: number): void {
    if (bytes <= Math.max(this.bytes, LIMITS.smallBodyBytes)) return;
    if (!this.owner || this.isLeft)
      throw new Refusal('unavailable', 'a large body is read only once its key is known to be good');
    this.room.refuse(
      this.room.bytes.take(this.owner, bytes - this.bytes, this.bytes),
      'large requests in flight',
    );
    this.bytes = bytes;
  }

  leave(): void {
    if (this.isLeft) return;
    this.isLeft = true;
    if (!this.owner) return void this.room.strangersPlaces++;
    this.room.requests.giveBack(this.owner, 1);
    if (this.bytes > 0) this.room.bytes.giveBack(this.owner, this.bytes);
  }
}
