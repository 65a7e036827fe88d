import type { CompleteRequestParams } from '@modelcontextprotocol/server';
import { Injectable } from '@nestjs/common';
import type { Fields } from '../upstreams/audience';
import type { Exchange } from './exchange';
import { Passage } from './passage';
import { Prompts } from './prompts';
import { Resources } from './resources';

@Injectable()
export class Completions {
  constructor(
    private readonly prompts: Prompts,
    private readonly resources: Resources,
    private readonly passage: Passage,
  ) {}

  complete(exchange: Exchange): Promise<Fields> {
    const { ref, argument, context } = exchange.request.params as CompleteRequestParams;
    return this.passage.pass(exchange, async () => {
      const { upstream, item } = await (ref.type === 'ref/prompt'
        ? this.prompts.find(exchange, ref.name)
        : this.resources.find(exchange, ref.uri));
      const own = { type: ref.type, [ref.type === 'ref/prompt' ? 'name' : 'uri']: item };
      return {
        upstream,
        name: 'completion/complete',
        arguments: { ref: own, argument, ...(context && { context }) },
      };
    });
  }
}
