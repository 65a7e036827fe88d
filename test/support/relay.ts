import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { clientsFor, requestFor } from './model-clients';
import { type Api, type Part, replyOf } from './model-replies';
import { shared } from './stack';
import { Workspace } from './workspace';

export const PATHS = { chat: '/v1/chat/completions', responses: '/v1/responses', messages: '/v1/messages' };
export const PROVIDER_KEY = 'provider/key-0c5e7a91d3';
export const EVENTS = { 'content-type': 'text/event-stream' };

export interface Asked {
  url: string;
  headers: IncomingHttpHeaders;
  text: string;
  body: any;
}

const toClose: (() => unknown)[] = [];
afterEach(() => toClose.splice(0).forEach((close) => close()));

/** Stands in for both vendors. It answers with `says`, unless `intercept` is set. */
export async function startProvider() {
  const server = createServer(async (request, response) => {
    const [{ url = '', headers }, given] = [request, await text(request)];
    const asked = { url, headers, text: given, body: given ? JSON.parse(given) : {} };
    provider.asked.push(asked);
    if (provider.intercept) return provider.intercept(response, asked);
    const api = Object.entries(PATHS).find(([, path]) => url.split('?')[0] === path)?.[0] as Api;
    const { whole, frames } = replyOf(api, provider.says, asked.body);
    if (!asked.body.stream) return response.writeHead(200, { 'content-type': 'application/json' }).end(whole);
    response.writeHead(200, EVENTS);
    for (const frame of frames) response.write(frame);
    return response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const provider = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    asked: [] as Asked[],
    says: ['Hello'] as Part[],
    intercept: undefined as ((response: ServerResponse, asked: Asked) => unknown) | undefined,
    stop: () => (server.close(), server.closeAllConnections()),
  };
  toClose.push(provider.stop);
  return provider;
}

/** A workspace with a stand-in provider of each API, and an agent that holds a relay key. */
export async function startRelay({ policy = {}, settings, provider: fields, stack = shared }: any = {}) {
  const [workspace, provider] = await Promise.all([Workspace.create(stack), startProvider()]);
  const register = (api: string, base_url: string, more = {}) =>
    workspace.ok('POST', '/providers', {
      name: api,
      api,
      base_url,
      api_key: PROVIDER_KEY,
      allow_private: true,
      ...fields,
      ...more,
    });
  const [runner, stored, openai, anthropic] = await Promise.all([
    workspace.runner({ scope: 'relay' }),
    policy && workspace.policy({ default_verdict: 'allow', ...policy }),
    register('openai', `${provider.url}/v1`),
    register('anthropic', provider.url),
    settings && workspace.ok('PUT', '/firewall/settings', settings),
  ]);
  /** What the SDKs sent, so that a retry shows. */
  const sent: string[] = [];
  const counting = (url: string, init: object) => (sent.push(String(url)), fetch(url, init));
  return {
    workspace,
    provider,
    runner,
    sent,
    register,
    registered: { openai, anthropic },
    ...clientsFor(stack.gateway_url, runner.issued.key, { fetch: counting }),
    post(api: Api, body: object | string = requestFor(api), headers = {}, init: RequestInit = {}) {
      return fetch(stack.gateway_url + PATHS[api], {
        method: 'POST',
        headers: { authorization: `Bearer ${runner.issued.key}`, ...headers },
        body: typeof body === 'string' ? body : JSON.stringify(body),
        ...init,
      });
    },
    review: (decision: string, id: string, reason = 'reviewed') =>
      workspace.ok('POST', `/firewall/approvals/${id}/${decision}`, { reason }),
    setRules: (rules: object[]) =>
      workspace.ok('PUT', `/firewall/policies/${stored.id}`, {
        name: stored.name,
        is_default: true,
        default_verdict: 'allow',
        rules,
      }),
  };
}

/** Reads a stream until it has `wanted`, and gives all of it so far. */
export function listenerOf(response: Response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let heard = '';
  return async (wanted?: string) => {
    while (wanted === undefined || !heard.includes(wanted)) {
      const { done, value } = await reader.read();
      if (done) break;
      heard += value;
    }
    return heard;
  };
}
