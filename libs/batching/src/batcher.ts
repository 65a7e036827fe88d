import { setImmediate, setTimeout } from 'node:timers/promises';

export interface BatcherOptions {
  /** Trades latency for larger batches, and is asked before each. */
  lingerMs?: () => number;
  /** A batch of this size starts without waiting for the one before, so that the stages of a request overlap. */
  fullAt?: number;
}

interface Batch<Item, Result> {
  items: Item[];
  result: Promise<Result>;
  start: () => void;
}

// With a slow store, batches should grow in size and not in number.
const MOST_AT_ONCE = 4;

const linger = (ms: number) => (ms > 0 ? setTimeout(ms) : setImmediate());

/**
 * Lets concurrent callers share one round trip. An item never joins a batch that has already
 * started, so its result is never older than its arrival.
 */
export class Batcher<Item, Result> {
  private waiting: Batch<Item, Result> | undefined;
  private earlier: Promise<unknown> = Promise.resolve();
  private running = 0;

  constructor(
    private readonly run: (items: Item[]) => Promise<Result>,
    private readonly options: BatcherOptions = {},
  ) {}

  add(item: Item): Promise<Result> {
    const batch = (this.waiting ??= this.open());
    const isFull = batch.items.push(item) >= (this.options.fullAt ?? Infinity);
    if (isFull && this.running < MOST_AT_ONCE) batch.start();
    return batch.result;
  }

  /** Resolves when everything added so far has been run. */
  async idle(): Promise<void> {
    await this.earlier;
  }

  private open(): Batch<Item, Result> {
    const items: Item[] = [];
    let start = () => undefined;
    const result = new Promise<Result>((resolve) => {
      start = () => {
        if (this.waiting?.items !== items) return;
        this.waiting = undefined;
        resolve(this.runCounted(items));
      };
    });

    const { earlier, options } = this;
    void earlier.then(() => linger(options.lingerMs?.() ?? 0)).then(start);
    this.earlier = result.then(
      () => earlier,
      () => earlier,
    );
    return { items, result, start };
  }

  private async runCounted(items: Item[]): Promise<Result> {
    this.running++;
    try {
      return await this.run(items);
    } finally {
      this.running--;
    }
  }
}
