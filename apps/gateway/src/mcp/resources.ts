import { ProtocolError, ProtocolErrorCode, ResourceNotFoundError } from '@modelcontextprotocol/server';
import { Injectable } from '@nestjs/common';
import { Checkpoint } from '../callers/checkpoint';
import type { Fields } from '../upstreams/audience';
import type { Upstream } from '../upstreams/upstream';
import type { Exchange, Visit } from './exchange';
import { Passage } from './passage';
import { type Shelved, Shelves } from './shelves';

const QUALIFIED = /^toolwarden:\/\/([\w-]+)\/(.*)$/s;

const toolNameOf = ({ entry }: Upstream) => `${entry.name}.resources/read`;

const normalised = (uri: string) => URL.parse(uri)?.href ?? uri;

/** Servers look a URI up as it parses, so each resource is judged and sent in one spelling: the listed one, if there is one. */
async function plainFormOf(uri: string, upstream: Upstream): Promise<string> {
  const listed = ((await upstream.briefly(upstream.recent('resources'))) ?? []).map(
    (resource) => resource.uri,
  );
  const wanted = normalised(uri);
  return listed.includes(uri) ? uri : (listed.find((other) => normalised(other) === wanted) ?? wanted);
}

/** URIs stay as they are, since tools' results link to them. One that two servers offer is qualified by its server. */
function qualified<Field extends string, Item extends Record<Field, string>>(
  all: Shelved<Item>[],
  usable: Shelved<Item>[],
  field: Field,
): Item[] {
  const owners = new Map<string, Set<Upstream>>();
  for (const { upstream, item } of all)
    owners.set(item[field], (owners.get(item[field]) ?? new Set()).add(upstream));
  return usable.map(({ upstream, item }) =>
    owners.get(item[field])?.size === 1 && !QUALIFIED.test(item[field])
      ? item
      : { ...item, [field]: `toolwarden://${upstream.entry.name}/${item[field]}` },
  );
}

@Injectable()
export class Resources {
  constructor(
    private readonly shelves: Shelves,
    private readonly checkpoint: Checkpoint,
    private readonly passage: Passage,
  ) {}

  async list(visit: Visit): Promise<Fields> {
    const all = await this.shelves.gather(visit, 'resources');
    const usable = await this.checkpoint.usable(visit.caller, all, ({ upstream, item: { uri } }) => ({
      tool_name: toolNameOf(upstream),
      arguments: { uri },
    }));
    return { resources: qualified(all, usable, 'uri') };
  }

  async listTemplates(visit: Visit): Promise<Fields> {
    const all = await this.shelves.gather(visit, 'resourceTemplates');
    const usable = await this.checkpoint.usable(visit.caller, all, ({ upstream }) => ({
      tool_name: toolNameOf(upstream),
    }));
    return { resourceTemplates: qualified(all, usable, 'uriTemplate') };
  }

  read(exchange: Exchange): Promise<Fields> {
    return this.passage.pass(exchange, async () => {
      const { upstream, item: uri } = await this.find(exchange, exchange.request.params.uri as string);
      return { upstream, name: 'resources/read', arguments: { uri: await plainFormOf(uri, upstream) } };
    });
  }

  /** The server that lists the URI, or else has a template that fits it, or else is the only one with resources. */
  async find(visit: Visit, given: string): Promise<Shelved<string>> {
    const [, server, uri = given] = QUALIFIED.exec(given) ?? [];
    const servers = await this.shelves.servers(visit);
    const named = server ?? visit.query.server;
    const [upstream, ...others] = new Set(
      named ? servers.filter(({ entry }) => entry.name === named) : await this.ownersOf(visit, uri, servers),
    );
    if (!upstream) throw new ResourceNotFoundError(given);
    if (others.length > 0)
      throw new ProtocolError(
        ProtocolErrorCode.InvalidParams,
        'several servers may have that resource; ask for toolwarden://<server>/<uri>',
      );
    return { upstream, item: uri };
  }

  private async ownersOf(visit: Visit, uri: string, servers: Upstream[]): Promise<Upstream[]> {
    const [resources, templates] = await Promise.all([
      this.shelves.gather(visit, 'resources', 'recent'),
      this.shelves.gather(visit, 'resourceTemplates', 'recent'),
    ]);
    const claims = [
      resources.filter(({ item }) => item.uri === uri),
      templates.filter(({ item }) => item.uriTemplate === uri),
      // By its fixed start, since a server's template would make a regular expression of its choosing.
      templates.filter(({ item }) => uri.startsWith(item.uriTemplate.replace(/\{.*/s, ''))),
    ];
    return (
      claims.find(({ length }) => length > 0)?.map(({ upstream }) => upstream) ??
      servers.filter(({ offers }) => offers.resources)
    );
  }
}
