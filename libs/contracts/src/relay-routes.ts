import type { RouteSpec } from './routes';

const route = (method: 'GET' | 'POST', path: string, summary: string): RouteSpec => ({
  method,
  path,
  caller: 'relay',
  summary,
  takesOwnBody: true,
});

/** Their bodies, answers and errors are those of each model API. */
export const RELAY_ROUTES = {
  chat: route('POST', '/v1/chat/completions', "Relay OpenAI's chat completions"),
  responses: route('POST', '/v1/responses', "Relay OpenAI's Responses"),
  messages: route('POST', '/v1/messages', "Relay Anthropic's messages"),
  countResponse: route('POST', '/v1/responses/input_tokens', 'Count the tokens of a request for Responses'),
  countMessage: route('POST', '/v1/messages/count_tokens', 'Count the tokens of a request for messages'),
  models: route(
    'GET',
    '/v1/models',
    "List the providers' models; Anthropic's if there is an anthropic-version",
  ),
  model: route('GET', '/v1/models/:id', 'Read about one model'),
};
