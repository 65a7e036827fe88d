import { Injectable } from '@nestjs/common';
import { type ActionEntry, Directory } from '../directory/directory';
import type { ListKind, Lists } from '../upstreams/lists';
import { portableName, splitName } from '../upstreams/names';
import type { Upstream } from '../upstreams/upstream';
import { UpstreamPool } from '../upstreams/upstream-pool';
import type { Visit } from './exchange';

export interface Shelved<Item> {
  upstream: Upstream;
  item: Item;
}

export function listedName({ query }: Visit, server: string, name: string | undefined): string {
  if (query.server) return name ?? server;
  return query.names === 'dotted' && name !== undefined ? `${server}.${name}` : portableName(server, name);
}

/** The servers and actions that a visit can see. */
@Injectable()
export class Shelves {
  constructor(
    private readonly directory: Directory,
    private readonly pool: UpstreamPool,
  ) {}

  async servers({ caller, query }: Visit): Promise<Upstream[]> {
    const { servers } = await this.directory.at(caller.key);
    return [...servers.values()]
      .filter(({ name }) => name === (query.server ?? name))
      .map((entry) => this.pool.of(entry));
  }

  async actions({ caller, query }: Visit): Promise<ActionEntry[]> {
    return query.server ? [] : [...(await this.directory.at(caller.key)).actions.values()];
  }

  /** By any form of a tool's or prompt's name. `item` is the rest of the name. */
  async serverOf({ caller, query }: Visit, name: string): Promise<Shelved<string> | undefined> {
    const [server, item] = query.server ? [query.server, name] : splitName(name);
    const entry = (await this.directory.at(caller.key)).servers.get(server);
    return entry && item !== undefined ? { upstream: this.pool.of(entry), item } : undefined;
  }

  /** From every server that answers in time. */
  async gather<Kind extends ListKind>(
    visit: Visit,
    kind: Kind,
    how: 'list' | 'recent' = 'list',
  ): Promise<Shelved<Lists[Kind]>[]> {
    const lists = (await this.servers(visit)).map(async (upstream) => {
      const items = (await upstream.briefly(upstream[how](kind))) ?? [];
      return items.map((item) => ({ upstream, item }));
    });
    return (await Promise.all(lists)).flat();
  }
}
