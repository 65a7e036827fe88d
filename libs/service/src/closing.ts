import { Injectable } from '@nestjs/common';

/** Tells requests that wait a long time to answer now, because the replica is about to drain. */
@Injectable()
export class Closing {
  private readonly listeners = new Set<() => void>();
  hasBegun = false;

  /** Gives the function that takes the listener off again. */
  listen(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  begin(): void {
    this.hasBegun = true;
    for (const listener of this.listeners) listener();
  }
}
