import { Injectable } from '@nestjs/common';
import { type JsonObject, MODEL_PREFIX, type ProviderApi, Refusal } from '@toolwarden/contracts';
import { Checkpoint } from '../callers/checkpoint';
import { writeJson } from '../exact-json';
import { Guardrails } from '../guardrails/guardrails';
import { UpstreamFailure } from '../outbound/upstream-failure';
import type { ModelApi } from './apis/model-api';
import { asText, objectsIn } from './apis/shapes';
import { ModelRequest } from './model-request';
import { ProviderSender } from './providers/provider-sender';
import { type ProviderEntry, Providers } from './providers/providers';
import type { Visit } from './relay-door';
import { RelayStop } from './stops';
import { readObject } from './streams/frames';

const MODELS: Record<ProviderApi, string> = { openai: '/models', anthropic: '/v1/models' };
const LISTING_MS = 10_000;

/** The requests that run no model, and so are not judged. */
@Injectable()
export class Lookups {
  constructor(
    private readonly providers: Providers,
    private readonly guardrails: Guardrails,
    private readonly sender: ProviderSender,
    private readonly checkpoint: Checkpoint,
  ) {}

  /** The text goes to the provider all the same, so halts and the guardrails apply. */
  async countTokens(api: ModelApi, suffix: string, visit: Visit): Promise<void> {
    const request = await ModelRequest.read(api, visit.request);
    const provider = (await this.providers.at(visit.caller.key)).serving(api.provider, request.model);
    if (visit.caller.key.has_halts) {
      const asking = {
        tool_name: MODEL_PREFIX + request.model,
        arguments: {},
        stage: 'inbound',
        dry_run: true,
      } as const;
      const decision = await this.checkpoint.decide(visit.caller, asking, { relayed: true });
      if (decision.reason_code === 'halted') throw RelayStop.request(decision.reason, decision);
    }
    await request.screen(this.guardrails, visit.caller);
    await this.pass(provider, visit, { path: api.path + suffix, body: request.toSend });
  }

  async describeModel(api: ProviderApi, model: string, visit: Visit): Promise<void> {
    // These would climb to another of the provider's routes.
    if (/(?:^|[/\\])\.{0,2}(?:[/\\]|$)/.test(model)) throw new Refusal('not_found', 'no such model');
    const provider = (await this.providers.at(visit.caller.key)).serving(api, model);
    await this.pass(provider, visit, { path: `${MODELS[api]}/${encodeURIComponent(model)}` });
  }

  /** Of several providers, each one's models that would be sent to it, on one page. One that fails is left out. */
  async listModels(api: ProviderApi, visit: Visit): Promise<void> {
    const providers = await this.providers.at(visit.caller.key);
    const [only, ...others] = providers.of(api);
    if (only && others.length === 0) return this.pass(only, visit, { path: MODELS[api] });

    const lists = await Promise.allSettled(
      providers.of(api).map(async (provider) => {
        const models = await this.modelsOf(provider, visit);
        return models.filter(({ id }) => providers.find(api, asText(id)) === provider);
      }),
    );
    const data = lists.flatMap((list) => (list.status === 'fulfilled' ? list.value : []));
    const failure = lists.find((list) => list.status === 'rejected');
    if (failure && data.length === 0) throw failure.reason;
    const page = { has_more: false, first_id: data[0]?.id ?? null, last_id: data.at(-1)?.id ?? null };
    const head = { status: 200, headers: { 'content-type': 'application/json' } };
    visit.line.answer(head, writeJson({ data, ...(api === 'openai' ? { object: 'list' } : page) }));
  }

  private async modelsOf(provider: ProviderEntry, { request, line }: Visit): Promise<JsonObject[]> {
    const answer = await this.sender.send(provider, request, {
      path: MODELS[provider.api],
      query: provider.api === 'anthropic' ? '?limit=1000' : '',
      signal: AbortSignal.any([line.signal, AbortSignal.timeout(LISTING_MS)]),
    });
    const text = await answer.text();
    if (!answer.isSuccess) throw UpstreamFailure.ofStatus(answer.head.status);
    return objectsIn(readObject(text), 'data');
  }

  private async pass(
    provider: ProviderEntry,
    { request, line }: Visit,
    errand: { path: string; body?: string | Uint8Array },
  ): Promise<void> {
    const answer = await this.sender.send(provider, request, { ...errand, signal: line.signal });
    line.answer(answer.head, await answer.text());
  }
}
