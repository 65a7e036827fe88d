import { Shares } from '../http/shares';

/**
 * Bounds the requests in flight. Nobody may hold more than is still free, so one holder gets half
 * of the room at most, two get a third each, and there is always some left for one who holds little.
 */
export class Room {
  private readonly requests: Shares;
  private readonly bytes: Shares;

  constructor(size: { requests: number; bytes: number }) {
    this.requests = new Shares(size.requests);
    this.bytes = new Shares(size.bytes);
  }

  /** Whoever is let in must `leave`. */
  enter(holder: string, bytes: number): boolean {
    if (this.requests.take(holder, 1)) return false;
    const refusal = this.bytes.take(holder, bytes);
    if (refusal) this.requests.giveBack(holder, 1);
    return !refusal;
  }

  leave(holder: string, bytes: number): void {
    this.requests.giveBack(holder, 1);
    this.bytes.giveBack(holder, bytes);
  }
}
