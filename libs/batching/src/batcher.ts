import { setImmediate, setTimeout } from 'node:timers/promises';

/**
 * Lets concurrent callers share one round trip, one batch at a time. An item never joins a batch
 * that has already started, so its result is never older than its arrival.
 */
export class Batcher<Item, Result> {
  private waiting: { items: Item[]; result: Promise<Result> } | undefined;
  private previous: Promise<unknown> = Promise.resolve();

  /** `lingerMs` trades latency for larger batches, and is asked before each. */
  constructor(
    private readonly run: (items: Item[]) => Promise<Result>,
    private readonly lingerMs?: () => number,
  ) {}

  add(item: Item): Promise<Result> {
    if (!this.waiting) {
      const items: Item[] = [];
      const result = this.runAfter(this.previous, items);
      this.waiting = { items, result };
      this.previous = result.catch(() => undefined);
    }
    this.waiting.items.push(item);
    return this.waiting.result;
  }

  /** Resolves when everything added so far has been run. */
  async idle(): Promise<void> {
    await this.previous;
  }

  private async runAfter(previous: Promise<unknown>, items: Item[]): Promise<Result> {
    await previous;
    await (this.lingerMs ? setTimeout(this.lingerMs()) : setImmediate());
    this.waiting = undefined;
    return this.run(items);
  }
}
