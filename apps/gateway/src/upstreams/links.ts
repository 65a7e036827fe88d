import type { ClientCapabilities } from '@modelcontextprotocol/client';
import { LRUCache } from 'lru-cache';
import type { Audience } from './audience';
import type { Link } from './link';

const SESSIONS = 500;
const IDLE_MS = 30 * 60_000;

/** A link that is opened when it is needed, and again after it has closed. */
export class LinkSlot {
  private opening: Promise<Link> | undefined;

  constructor(private readonly open: () => Promise<Link>) {}

  async get(): Promise<Link> {
    const opening = (this.opening ??= this.open());
    const link = await opening.catch((error: unknown) => {
      if (this.opening === opening) this.opening = undefined;
      throw error;
    });
    if (!link.isSpent) return link;
    if (this.opening === opening) this.opening = undefined;
    return (this.opening ??= this.open());
  }

  async end(how: 'retire' | 'close'): Promise<void> {
    const link = await this.opening?.catch(() => undefined);
    await link?.[how]();
  }
}

/** An older server may keep state in a session, so each client's session has one of its own there. */
export class SessionLinks {
  private readonly slots = new LRUCache<string, LinkSlot>({
    max: SESSIONS,
    ttl: IDLE_MS,
    updateAgeOnGet: true,
    dispose: (slot) => void slot.end('retire'),
  });

  constructor(private readonly open: (capabilities: ClientCapabilities) => Promise<Link>) {}

  of({ address, capabilities }: Pick<Audience, 'address' | 'capabilities'>): Promise<Link> {
    const name = `${address} ${JSON.stringify(capabilities)}`;
    return (this.slots.get(name) ?? this.add(name, capabilities)).get();
  }

  release(address: string): void {
    for (const name of [...this.slots.keys()]) if (name.startsWith(`${address} `)) this.slots.delete(name);
  }

  sweep(): void {
    this.slots.purgeStale();
  }

  async end(how: 'retire' | 'close'): Promise<void> {
    this.sweep();
    await Promise.all([...this.slots.values()].map((slot) => slot.end(how)));
  }

  private add(name: string, capabilities: ClientCapabilities): LinkSlot {
    const slot = new LinkSlot(() => this.open(capabilities));
    this.slots.set(name, slot);
    return slot;
  }
}
