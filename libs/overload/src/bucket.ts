/** One key's allowance as one replica knows it: a second's worth of calls, refilled evenly. It can go into debt. */
export class Bucket {
  /** Spent here, and not yet told to the other replicas. */
  unsettled = 0;
  /** Requests that are let in, and wait for their key to be read. */
  arriving = 0;
  private calls: number;

  constructor(
    readonly perSecond: number,
    private countedAt: number,
  ) {
    this.calls = perSecond;
  }

  left(now: number): number {
    const refill = ((now - this.countedAt) * this.perSecond) / 1000;
    this.countedAt = now;
    return (this.calls = Math.min(this.perSecond, this.calls + refill));
  }

  spend(calls: number, now: number): void {
    this.calls = this.left(now) - calls;
    this.unsettled += calls;
  }

  /** Only ever downwards, since Redis may have lost what it was told. */
  lowerTo(leftToAll: number, now: number): void {
    this.calls = Math.min(this.left(now), leftToAll - this.unsettled);
  }
}
