import { ProtocolError, ProtocolErrorCode, type Tool } from '@modelcontextprotocol/server';
import { Injectable } from '@nestjs/common';
import { type JsonObject, nameSchema } from '@toolwarden/contracts';
import { disagreeingHeader, HEADER_MISMATCH } from '@toolwarden/mcp-headers';
import { Callers } from '../callers/callers';
import { Checkpoint } from '../callers/checkpoint';
import { UpstreamFailure } from '../outbound/upstream-failure';
import type { Fields } from '../upstreams/audience';
import { whyWithheld } from '../upstreams/catalogue';
import { ActionTools } from './action-tools';
import type { Target } from './delivery';
import type { Exchange, Visit } from './exchange';
import { Passage } from './passage';
import { listedName, Shelves } from './shelves';

@Injectable()
export class Tools {
  constructor(
    private readonly shelves: Shelves,
    private readonly callers: Callers,
    private readonly checkpoint: Checkpoint,
    private readonly passage: Passage,
    private readonly actions: ActionTools,
  ) {}

  async list(visit: Visit): Promise<{ tools: Tool[] }> {
    await Promise.all(
      (await this.shelves.servers(visit)).map((upstream) => upstream.briefly(upstream.refresh())),
    );
    // What was just seen may have pinned or withheld something.
    await this.callers.renew(visit.caller);
    return { tools: await this.known(visit) };
  }

  /** What would be listed, without asking any server. */
  async known(visit: Visit): Promise<Tool[]> {
    const offered = await this.actions.offered(visit);
    for (const { entry, catalogue } of await this.shelves.servers(visit))
      for (const [own, tool] of catalogue?.tools ?? []) {
        const name = listedName(visit, entry.name, own);
        if (!whyWithheld(entry, tool))
          offered.push({ tool_name: `${entry.name}.${own}`, tool: { ...tool.definition, name } });
      }
    const usable = await this.checkpoint.usable(visit.caller, offered, ({ tool_name }) => ({ tool_name }));
    // Model APIs refuse a list with a name in it twice.
    return [...new Map(usable.map(({ tool }) => [tool.name, tool])).values()];
  }

  async call(exchange: Exchange): Promise<Fields> {
    const { name, arguments: given = {} } = exchange.request.params as {
      name: string;
      arguments?: JsonObject;
    };
    const isOfServer = await this.shelves.serverOf(exchange, name);
    const action = isOfServer ? undefined : await this.actions.find(exchange, name);
    if (action) return this.actions.call(exchange, action, given);
    return this.passage.pass(exchange, () => this.aim(exchange, name, given));
  }

  private async aim(exchange: Exchange, name: string, given: JsonObject): Promise<Target> {
    let target = await this.find(exchange, name, given);
    if (!target || target.withheld) {
      // We may be behind the server, or behind what has been accepted of it.
      const upstream = (await this.shelves.serverOf(exchange, name))?.upstream;
      if (upstream) await upstream.briefly(upstream.refresh());
      await this.callers.renew(exchange.caller);
      target = await this.find(exchange, name, given);
    }
    if (!target) return this.refuseUnknown(exchange, name, given);
    const header = exchange.push
      ? undefined
      : disagreeingHeader(target.tool?.definition.inputSchema, given, exchange.headers);
    if (header)
      throw new ProtocolError(
        HEADER_MISMATCH,
        `the header ${header} is missing, or does not agree with the body`,
      );
    return target;
  }

  private async find(visit: Visit, listed: string, given: JsonObject): Promise<Target | undefined> {
    const found = await this.shelves.serverOf(visit, listed);
    if (!found) return undefined;
    const { upstream, item } = found;
    const catalogue = await upstream.current().catch((error: unknown) => UpstreamFailure.from(error));
    if (catalogue instanceof UpstreamFailure)
      return { upstream, name: item, arguments: given, failure: catalogue };
    const tool = catalogue.find(item, listed);
    if (!tool) return undefined;
    const { name } = tool.definition;
    const toParams = (judged: Fields) => ({ name, arguments: judged });
    return { upstream, name, arguments: given, toParams, tool, withheld: whyWithheld(upstream.entry, tool) };
  }

  /** An agent that guesses at names belongs on the record. */
  private async refuseUnknown(exchange: Exchange, name: string, given: JsonObject): Promise<never> {
    const found = await this.shelves.serverOf(exchange, name);
    const tool_name = found ? `${found.upstream.entry.name}.${found.item}` : name;
    if (nameSchema.safeParse(tool_name).success)
      await this.checkpoint.decide(
        exchange.caller,
        { tool_name, arguments: given },
        { withheld: 'there is no such tool' },
      );
    throw new ProtocolError(ProtocolErrorCode.InvalidParams, 'Unknown tool');
  }
}
