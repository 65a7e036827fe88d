import { Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { Bus } from '@toolwarden/bus';
import type { ServerSighting, Sighting } from '@toolwarden/contracts';
import { logFailure } from '@toolwarden/telemetry';
import { LRUCache } from 'lru-cache';
import { Directory, type ServerEntry } from '../directory/directory';
import { Channels } from '../outbound/channels';
import { Upstream } from './upstream';
import { wireTo } from './wires';

const IDLE_MS = 30 * 60_000;
const SWEEP_MS = 60_000;

/** The servers that this replica is connected to. It tells `control` what it sees of them. */
@Injectable()
export class UpstreamPool implements OnModuleInit, OnApplicationShutdown {
  private readonly upstreams = new LRUCache<string, Upstream>({
    max: 5_000,
    ttl: IDLE_MS,
    updateAgeOnGet: true,
    dispose: (upstream) => void upstream.end('retire'),
  });
  private readonly lastTold = new WeakMap<Upstream, string>();

  constructor(
    private readonly bus: Bus,
    private readonly channels: Channels,
    private readonly directory: Directory,
  ) {}

  onModuleInit(): void {
    setInterval(() => void this.sweep(), SWEEP_MS).unref();
  }

  async onApplicationShutdown(): Promise<void> {
    this.upstreams.purgeStale();
    await Promise.all([...this.upstreams.values()].map((upstream) => upstream.end('close')));
  }

  of(entry: ServerEntry): Upstream {
    const upstream = this.upstreams.get(entry.identity) ?? this.add(entry);
    upstream.entry = entry;
    return upstream;
  }

  async probe(entry: ServerEntry): Promise<void> {
    const upstream = this.of(entry);
    this.lastTold.delete(upstream);
    await upstream.refresh();
  }

  release(address: string): void {
    for (const upstream of this.upstreams.values()) upstream.sessions.release(address);
  }

  private add(entry: ServerEntry): Upstream {
    const upstream = new Upstream(
      entry,
      () => wireTo(entry, this.channels),
      (seen, sighting) => this.tell(seen, sighting),
    );
    this.upstreams.set(entry.identity, upstream);
    return upstream;
  }

  /** If `control` does not hear of a change, the tool stays withheld here, and we tell it at the next sight. */
  private async tell(upstream: Upstream, sighting: Sighting): Promise<void> {
    const { entry, catalogue } = upstream;
    const { workspace_id, name, connection } = entry;
    const news = JSON.stringify({ ...sighting, tools: catalogue?.digest });
    if (this.lastTold.get(upstream) === news && (catalogue?.isOnRecordIn(entry) ?? true)) return;
    const seen: ServerSighting = {
      workspace_id,
      name,
      revision: 'revision' in connection ? connection.revision : null,
      sighting,
    };
    try {
      await this.bus.ask('internal.servers.sighted', seen);
      this.lastTold.set(upstream, news);
    } catch (err) {
      logFailure(
        'sighting',
        'warn',
        { err, workspace_id, server: name },
        "could not report a server's state",
      );
    }
  }

  /** Lets go of what is idle, and of servers that were changed, disabled or deleted. */
  private async sweep(): Promise<void> {
    this.upstreams.purgeStale();
    const byWorkspace = new Map<string, Upstream[]>();
    for (const upstream of this.upstreams.values()) {
      upstream.sessions.sweep();
      const { workspace_id } = upstream.entry;
      byWorkspace.set(workspace_id, [...(byWorkspace.get(workspace_id) ?? []), upstream]);
    }
    for (const [workspaceId, upstreams] of byWorkspace) {
      const enabled = await this.directory.read(workspaceId).catch(() => undefined);
      for (const { entry } of upstreams)
        if (enabled && enabled.servers.get(entry.name)?.identity !== entry.identity)
          this.upstreams.delete(entry.identity);
    }
  }
}
