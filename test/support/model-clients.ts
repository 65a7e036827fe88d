import Anthropic from '@anthropic-ai/sdk';
import OpenAI from 'openai';
import type { Api } from './model-replies';

export interface Asking {
  stream?: boolean;
  tools?: string[];
  text?: string;
  fields?: object;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

/** A reply as the official SDK put it together. */
export interface Heard {
  text: string;
  calls: [name: string, given: any][];
  wantsTools: boolean;
  reply: any;
}

const SCHEMA = { type: 'object' };

export function requestFor(api: Api, { tools, text = 'Hello', fields }: Asking = {}): any {
  const toolOf = {
    chat: (name: string) => ({ type: 'function', function: { name, parameters: SCHEMA } }),
    responses: (name: string) => ({ type: 'function', name, parameters: SCHEMA }),
    messages: (name: string) => ({ name, input_schema: SCHEMA }),
  }[api];
  const said = [{ role: 'user', content: text }];
  const conversation = api === 'responses' ? { input: said } : { messages: said, max_tokens: 100 };
  return { model: 'm', ...conversation, tools: tools?.map((name) => toolOf(name)), ...fields };
}

/** With the SDKs' own retries left on. */
export function clientsFor(url: string, apiKey: string, options: { fetch?: any } = {}) {
  const openai = new OpenAI({ baseURL: `${url}/v1`, apiKey, ...options });
  const anthropic = new Anthropic({ baseURL: url, apiKey, authToken: null, ...options });

  async function ask(api: Api, asking: Asking = {}): Promise<Heard> {
    const { stream, headers, signal } = asking;
    const [body, settings] = [requestFor(api, asking), { headers, signal }];
    if (api === 'chat') {
      const { completions } = openai.chat;
      const reply: any = await (stream
        ? completions.stream(body, settings).finalChatCompletion()
        : completions.create(body, settings));
      const { message, finish_reason } = reply.choices[0];
      const calls = (message.tool_calls ?? []).map((each: any) => [
        each.function.name,
        JSON.parse(each.function.arguments || '{}'),
      ]);
      return { text: message.content ?? '', calls, wantsTools: finish_reason === 'tool_calls', reply };
    }
    if (api === 'responses') {
      const reply: any = await (stream
        ? openai.responses.stream(body, settings).finalResponse()
        : openai.responses.create(body, settings));
      const calls = reply.output
        .filter(({ type }: any) => type === 'function_call')
        .map((each: any) => [each.name, JSON.parse(each.arguments || '{}')]);
      return { text: reply.output_text ?? '', calls, wantsTools: calls.length > 0, reply };
    }
    const reply: any = await (stream
      ? anthropic.messages.stream(body, settings).finalMessage()
      : anthropic.messages.create(body, settings));
    return {
      text: reply.content.map(({ text = '' }) => text).join(''),
      calls: reply.content
        .filter(({ type }: any) => type === 'tool_use')
        .map(({ name, input }: any) => [name, input]),
      wantsTools: reply.stop_reason === 'tool_use',
      reply,
    };
  }
  return { openai, anthropic, ask };
}

/** The `error` of either API's body, with the status and the SDK's own message. */
export async function failureOf(work: Promise<unknown>) {
  const thrown: any = await work.then(
    () => Promise.reject(new Error('nothing was thrown')),
    (error) => error,
  );
  if (!thrown.error) throw thrown;
  return { ...(thrown.error.error ?? thrown.error), status: thrown.status, headers: thrown.headers, thrown };
}
