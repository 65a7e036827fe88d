interface Load {
  requests: number;
  bytes: number;
}

/**
 * Bounds the requests in flight. Nobody may hold more than is still free, so one holder gets half
 * of the room at most, two get a third each, and there is always some left for one who holds little.
 */
export class Room {
  private readonly free: Load;
  private readonly held = new Map<string, Load>();

  constructor(size: Load) {
    this.free = { ...size };
  }

  /** Whoever is let in must `leave`. */
  enter(holder: string, bytes: number): boolean {
    const { free } = this;
    const own = this.held.get(holder) ?? { requests: 0, bytes: 0 };
    if (own.requests >= free.requests || own.bytes + bytes > free.bytes) return false;
    this.held.set(holder, own);
    this.move(own, 1, bytes);
    return true;
  }

  leave(holder: string, bytes: number): void {
    const own = this.held.get(holder);
    if (!own) return;
    this.move(own, -1, -bytes);
    if (own.requests === 0) this.held.delete(holder);
  }

  private move(own: Load, requests: number, bytes: number): void {
    own.requests += requests;
    own.bytes += bytes;
    this.free.requests -= requests;
    this.free.bytes -= bytes;
  }
}
