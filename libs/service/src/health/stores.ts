import { setTimeout } from 'node:timers/promises';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import type { ReplicaStatus, StoreName } from '@toolwarden/contracts';

export interface Store {
  ping(): Promise<unknown>;
  close(): Promise<unknown>;
}

type Health = Pick<ReplicaStatus, 'ready' | 'stores'>;

const PING_TIMEOUT_MS = 500;

/** The connections that this replica holds. */
@Injectable()
export class Stores implements OnApplicationShutdown {
  private readonly held: { name: StoreName; store: Store; essential: boolean }[] = [];
  private checking: Promise<Health> | undefined;

  /** A replica is ready while its essential stores answer. */
  hold<Held extends Store>(name: StoreName, store: Held, { essential } = { essential: true }): Held {
    this.held.push({ name, store, essential });
    return store;
  }

  /** Probes share a check, since anyone may send them. */
  check(): Promise<Health> {
    return (this.checking ??= this.pingAll().finally(() => (this.checking = undefined)));
  }

  private async pingAll(): Promise<Health> {
    const results = await Promise.all(
      this.held.map(async (entry) => ({ ...entry, up: await answers(entry.store) })),
    );
    return {
      ready: results.every(({ up, essential }) => up || !essential),
      stores: Object.fromEntries(results.map(({ name, up }) => [name, up])),
    };
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.allSettled(this.held.splice(0).map(({ store }) => store.close()));
  }
}

function answers(store: Store): Promise<boolean> {
  const pinged = store.ping().then(
    () => true,
    () => false,
  );
  return Promise.race([pinged, setTimeout(PING_TIMEOUT_MS, false, { ref: false })]);
}
