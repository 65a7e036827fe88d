import { type Prompt, ProtocolError, ProtocolErrorCode } from '@modelcontextprotocol/server';
import { Injectable } from '@nestjs/common';
import type { JsonObject } from '@toolwarden/contracts';
import { Checkpoint } from '../callers/checkpoint';
import type { Fields } from '../upstreams/audience';
import { mayBeAltered, portableName } from '../upstreams/names';
import type { Exchange, Visit } from './exchange';
import { Passage } from './passage';
import { listedName, type Shelved, Shelves } from './shelves';

@Injectable()
export class Prompts {
  constructor(
    private readonly shelves: Shelves,
    private readonly checkpoint: Checkpoint,
    private readonly passage: Passage,
  ) {}

  async list(visit: Visit): Promise<{ prompts: Prompt[] }> {
    const usable = await this.checkpoint.usable(
      visit.caller,
      await this.shelves.gather(visit, 'prompts'),
      ({ upstream, item }) => ({
        tool_name: `${upstream.entry.name}.prompts/get`,
        arguments: { name: item.name },
      }),
    );
    return {
      prompts: usable.map(({ upstream, item }) => ({
        ...item,
        name: listedName(visit, upstream.entry.name, item.name),
      })),
    };
  }

  get(exchange: Exchange): Promise<Fields> {
    const { name, arguments: given } = exchange.request.params as { name: string; arguments?: JsonObject };
    return this.passage.pass(exchange, async () => {
      const { upstream, item } = await this.find(exchange, name);
      return { upstream, name: 'prompts/get', arguments: { name: item, ...(given && { arguments: given }) } };
    });
  }

  /** Gives the server's own name for it. */
  async find(visit: Visit, listed: string): Promise<Shelved<string>> {
    const found = await this.shelves.serverOf(visit, listed);
    if (!found) throw new ProtocolError(ProtocolErrorCode.InvalidParams, 'Unknown prompt');
    const { upstream } = found;
    const prompts = mayBeAltered(listed) ? await upstream.briefly(upstream.recent('prompts')) : [];
    return {
      upstream,
      item:
        prompts?.find(({ name }) => portableName(upstream.entry.name, name) === listed)?.name ?? found.item,
    };
  }
}
