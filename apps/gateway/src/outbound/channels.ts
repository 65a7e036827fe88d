import { Injectable } from '@nestjs/common';
import { logFailure } from '@toolwarden/telemetry';
import { LRUCache } from 'lru-cache';
import { Vault } from '../credentials/vault';
import { Channel } from './channel';
import { UpstreamFailure } from './upstream-failure';

/** A server's or an action's row. */
export interface Reachable {
  id: string;
  workspace_id: string;
  revision: string;
  sealed_auth: Buffer | null;
  allow_private: boolean;
}

/** One channel for each revision of a server or an action, so that its access token is shared. */
@Injectable()
export class Channels {
  private readonly open = new LRUCache<string, Channel>({ max: 5_000 });

  constructor(private readonly vault: Vault) {}

  to(row: Reachable, { origin }: URL): Channel {
    const channel =
      this.open.get(row.revision) ?? new Channel(origin, this.credentialOf(row, origin), row.allow_private);
    this.open.set(row.revision, channel);
    return channel;
  }

  private credentialOf({ id, workspace_id, sealed_auth }: Reachable, origin: string) {
    try {
      return sealed_auth ? this.vault.open({ id, workspace_id, origin }, sealed_auth) : undefined;
    } catch (err) {
      logFailure('credential', 'error', { err, resource_id: id }, 'a credential does not open');
      throw new UpstreamFailure(
        'unauthorized',
        "its credential does not open with the gateway's keys; give it again",
        'unsent',
      );
    }
  }
}
