import { once } from 'node:events';
import { gzipSync } from 'node:zlib';
import { LIMITS } from '@toolwarden/contracts';
import { clientsFor, failureOf, requestFor } from './support/model-clients';
import { APIS, call, replyOf } from './support/model-replies';
import { EVENTS, listenerOf, PROVIDER_KEY, startProvider, startRelay } from './support/relay';
import { serve } from './support/service-process';
import { eventually, shared } from './support/stack';
import { http } from './support/workspace';

const NO_WIPING = { rules: [{ label: 'no wiping', tool_name_glob: 'wipe', verdict: 'deny' }] };
const JSON_TYPE = { 'content-type': 'application/json' };

describe.each(APIS)('on %s', (api) => {
  test('bodies pass byte for byte when nothing applies, and the keys change places', async () => {
    const { provider, post, runner } = await startRelay({
      settings: { guardrails: { secrets: 'block', pii: 'mask' } },
    });
    provider.says = ['Voilà', call('search', '{ "for": 1.0 }')];
    for (const stream of [false, true]) {
      const fields = JSON.stringify(requestFor(api, { tools: ['search'], fields: { stream } })).slice(1);
      const body = `{ "seed" : 9223372036854775807,\r\n"user":"\\u00e9\\ud83d", "top_p": 1.0, ${fields}\n`;
      const headers = {
        'anthropic-beta': 'a,b',
        'openai-organization': 'other',
        cookie: 'c=1',
        'x-firewall-run': 'r',
      };
      const { whole, frames } = replyOf(api, provider.says);
      expect(await (await post(api, body, headers)).text()).toBe(stream ? frames.join('') : whole);
      expect(provider.asked.at(-1).text).toBe(body);
    }
    const { headers } = provider.asked[0];
    expect(headers).toMatchObject({
      'anthropic-beta': 'a,b',
      ...(api === 'messages' ? { 'x-api-key': PROVIDER_KEY } : { authorization: `Bearer ${PROVIDER_KEY}` }),
    });
    expect(JSON.stringify(headers)).not.toMatch(
      new RegExp(`${runner.issued.key}|cookie|organization|firewall`),
    );
  });

  test('text arrives as it comes, a call is kept back with keep-alives, and leaving cancels', async () => {
    const { provider, post } = await startRelay();
    const { frames } = replyOf(api, ['One  two  ', call('search', { for: 'something' })]);
    const upTo = (text: string) =>
      frames.splice(0, frames.findIndex((frame) => frame.includes(text)) + 1).join('');
    let upstream: any;
    provider.intercept = (response) => (upstream = response.writeHead(200, EVENTS)).write(upTo('One'));
    const leaving = new AbortController();
    const heard = listenerOf(
      await post(api, requestFor(api, { fields: { stream: true } }), {}, { signal: leaving.signal }),
    );
    expect(await heard('One')).toContain('One');
    upstream.write(upTo('two'));
    expect(await heard('two')).toContain('two');

    upstream.write(upTo('methi'));
    const keepAlive =
      api === 'messages' ? 'event: ping\ndata: {"type":"ping"}\n\n'.repeat(2) : ': keep-alive';
    const soFar = await heard(keepAlive);
    expect([soFar.includes(keepAlive), soFar.includes('search')]).toEqual([true, false]);
    leaving.abort();
    await once(upstream, 'close');
  });

  test('a call that cannot be read is refused on the record, with no policy at all', async () => {
    const { provider, ask, workspace } = await startRelay({ policy: null });
    const unreadable = [
      '{"a": "canary',
      '{"a": 1, "a": "canary"}',
      '["canary"]',
      '{"canary": 12345678901234567891}',
    ];
    provider.says = [...unreadable.map((given) => call('search', given)), call('', {}), call('fine', '')];
    const { reply, text } = await ask(api, { stream: true });
    expect(JSON.stringify(reply)).not.toContain('canary');
    expect(text.match(/blocked by firewall/g)).toHaveLength(5);
    await workspace.awaitEvents(5, 'reason_code=tool_withheld');
    await workspace.awaitEvents(1, 'tool_name=fine&verdict=allow');
  });

  test('a stream that breaks in a call ends in an error that the SDK throws, and one that breaks after its end does not', async () => {
    const { provider, ask } = await startRelay();
    const { frames } = replyOf(api, ['Hi', call('search', { for: 'something' })]);
    const end = frames.findIndex((frame) => frame.includes('methi'));
    for (const how of ['end', 'destroy'] as const) {
      provider.intercept = (response) =>
        response.writeHead(200, EVENTS).write(frames.slice(0, end).join(''), () => response[how]());
      expect(await failureOf(ask(api, { stream: true }))).toMatchObject({ code: 'provider_failed' });
    }
    provider.intercept = (response) =>
      response.writeHead(200, EVENTS).write(frames.join(''), () => setTimeout(() => response.destroy(), 100));
    expect((await ask(api, { stream: true })).calls).toHaveLength(1);
  });
});

test("a provider's errors and rate limits pass unchanged, but for its key", async () => {
  const { provider, post } = await startRelay();
  const limits = {
    'retry-after': '7',
    'x-ratelimit-remaining-tokens': '0',
    'anthropic-ratelimit-requests-limit': '5',
  };
  const body = '{"error": {"message": "Slow  down"}}\n';
  provider.intercept = (response) => response.writeHead(429, { ...limits, 'set-cookie': 'a=1' }).end(body);
  const limited = await post('chat', requestFor('chat', { fields: { stream: true } }));
  expect([limited.status, await limited.text(), limited.headers.get('set-cookie')]).toEqual([
    429,
    body,
    null,
  ]);
  expect(Object.fromEntries(limited.headers)).toMatchObject(limits);

  provider.intercept = (response, { headers }) =>
    response.writeHead(401, { 'x-echo': headers.authorization }).end(JSON.stringify(headers));
  const echoed = await post('chat');
  expect(echoed.headers.get('x-echo')).toBe('Bearer [redacted:credential]');
  expect(await echoed.json()).toMatchObject({ authorization: 'Bearer [redacted:credential]' });
});

test('a client that leaves before any answer cancels the request', async () => {
  const { provider, ask } = await startRelay();
  const leaving = new AbortController();
  const cancelled = new Promise((resolve) => {
    provider.intercept = (response) => (
      response.on('close', () => resolve(response.writableEnded)),
      leaving.abort()
    );
  });
  await expect(ask('chat', { signal: leaving.signal })).rejects.toThrow('aborted');
  expect(await cancelled).toBe(false);
});

test('an answer that cannot be judged is never passed on', async () => {
  const { provider, post } = await startRelay({ policy: NO_WIPING });
  const { whole } = replyOf('chat', [call('wipe', {})]);
  const answers: [number, object, string | Buffer][] = [
    [200, { 'content-encoding': 'gzip' }, gzipSync(whole)],
    [200, JSON_TYPE, whole.replace('"choices"', '"choices": [], "choices"')],
    [200, JSON_TYPE, JSON.stringify({ choices: { 0: JSON.parse(whole).choices[0] } })],
    [307, { location: provider.url }, ''],
  ];
  for (const [status, headers, body] of answers) {
    provider.intercept = (response) => response.writeHead(status, { ...headers }).end(body);
    const { error } = await (await post('chat')).json();
    expect(error).toMatchObject({ code: 'provider_failed' });
  }
  provider.intercept = (response) => response.writeHead(200, JSON_TYPE).end(whole);
  expect(await (await post('chat', requestFor('chat', { fields: { stream: true } }))).text()).toContain(
    'blocked by firewall',
  );
  provider.stop();
  const unreachable = await post('chat');
  expect([unreachable.status, unreachable.headers.get('x-should-retry')]).toEqual([502, 'true']);
});

test('a request that cannot be judged never reaches the provider', async () => {
  const { provider, post, workspace, runner } = await startRelay({ policy: NO_WIPING });
  const watcher = await workspace.runner({ scope: 'watch' });
  const many = Array.from({ length: LIMITS.offeredTools + 1 }, (_, index) => `t${index}`);
  const refusals: [Promise<Response>, number, string][] = [
    [
      post('chat', '{"model": "m", "tools": [{"function": {"name": "wipe"}}], "tools": []}'),
      400,
      'duplicate key',
    ],
    [post('chat', '{"model": "m"'), 400, 'not valid JSON'],
    [post('chat', `{"model": "m", "a": ${'['.repeat(300)}${']'.repeat(300)}}`), 400, 'nested more than'],
    [post('chat', { model: 'm', Tools: [] }), 400, 'Tools: must be in lower case'],
    [
      post('chat', { model: 'm', messages: new Array(LIMITS.modelRequestValues).fill(0) }),
      413,
      'JSON values',
    ],
    [post('chat', {}), 400, 'model: is required'],
    [post('chat', { model: 'm', tools: { 0: {} } }), 400, 'tools must be a list'],
    [post('chat', { model: 'm', tools: [{ function: {} }] }), 400, 'tool 1 needs a name'],
    [post('responses', { model: 'm', background: true }), 400, 'background: cannot be relayed'],
    [post('messages', requestFor('messages', { tools: many })), 413, 'at most 2000 tools'],
    [post('messages', { model: 'm', system: 'a'.repeat(LIMITS.modelRequestBytes) }), 413, '32 MiB'],
    [post('messages', {}, { authorization: 'Bearer unknown' }), 401, 'not known'],
    [post('messages', {}, { authorization: `Bearer ${watcher.issued.key}` }), 403, 'gateway or relay'],
  ];
  for (const [answer, status, cause] of refusals) {
    const response = await answer;
    expect([response.status, (await response.json()).error.message]).toEqual([
      status,
      expect.stringContaining(cause),
    ]);
  }
  expect(provider.asked).toEqual([]);

  expect((await post('messages', { model: 'm', system: 'a '.repeat(4 << 20) })).status).toBe(200);
  for (const path of ['evaluate', 'outcomes', 'operations', 'mcp'])
    expect(
      (await http('POST', `${shared.gateway_url}/api/v1/firewall/${path}`, runner.issued.key, {})).status,
    ).toBe(403);
  await workspace.ok('DELETE', `/keys/${runner.issued.id}`);
  expect((await post('chat')).status).toBe(401);
});

test('a change to a request leaves its large numbers as they were', async () => {
  const { provider, post } = await startRelay({ policy: NO_WIPING, settings: { strip_refused_tools: true } });
  await post(
    'messages',
    '{"model":"m","tools":[{"name":"wipe"},{"name":"a","maximum":9223372036854775807}]}',
  );
  expect(provider.asked[0].text).toBe('{"model":"m","tools":[{"name":"a","maximum":9223372036854775807}]}');
});

describe('after a refused call, the next turn is valid', () => {
  test('where the client sends the conversation again', async () => {
    const { provider, ask } = await startRelay({ policy: NO_WIPING });
    provider.says = [{ raw: { type: 'reasoning', id: 'rs_1', summary: [] } }, call('wipe', {})];
    const { reply, text } = await ask('responses');
    await ask('responses', { fields: { input: reply.output } });
    expect(provider.asked[1].body.input).toEqual([{ role: 'assistant', content: text }]);
  });

  test.each([
    ['responses', {}, { previous_response_id: 'resp_1' }, [true, true]],
    ['responses', { conversation: 'conv_1' }, { conversation: { id: 'conv_1' } }, [true, false]],
    ['messages', { thread: { type: 'create' } }, { thread: { previous_message_id: 'msg_1' } }, [true, true]],
  ] as const)('where the provider keeps it: %s %j', async (api, first, next, answered) => {
    const { provider, ask } = await startRelay({ policy: NO_WIPING });
    provider.says = [call('wipe', {}, 'call_wipe')];
    const { text } = await ask(api, { stream: true, fields: first });
    provider.says = ['Understood'];
    for (const isAnswered of answered) {
      await ask(api, { fields: next });
      const { input, messages } = provider.asked.at(-1).body;
      const answer =
        api === 'responses'
          ? { type: 'function_call_output', call_id: 'call_wipe', output: text }
          : { type: 'tool_result', tool_use_id: 'call_wipe', content: text, is_error: true };
      expect((input ?? messages[0].content).slice(0, -1)).toEqual(isAnswered ? [answer] : []);
    }
  });
});

test('models are listed and tokens counted, and each model goes to the provider that names it best', async () => {
  const { provider, openai, anthropic, register, ask, workspace, registered } = await startRelay();
  const listing =
    (...ids: string[]) =>
    (response: any) =>
      response
        .writeHead(200, JSON_TYPE)
        .end(JSON.stringify({ data: ids.map((id) => ({ id })), input_tokens: 7 }));
  provider.intercept = listing('gpt', 'local/shadowed');
  expect((await anthropic.models.list({ limit: 5 })).data).toHaveLength(2);
  await openai.models.retrieve('vendor/gpt');
  expect(
    await anthropic.messages.countTokens(requestFor('messages'), { query: { beta: true } }),
  ).toMatchObject({
    input_tokens: 7,
  });
  expect(await openai.responses.inputTokens.count(requestFor('responses'))).toMatchObject({
    input_tokens: 7,
  });
  expect(provider.asked.map(({ url }) => url)).toEqual([
    '/v1/models?limit=5',
    '/v1/models/vendor%2Fgpt',
    '/v1/messages/count_tokens?beta=true',
    '/v1/responses/input_tokens',
  ]);
  expect(await failureOf(openai.get('/models/..%2Ffiles'))).toMatchObject({ status: 404 });

  const local = await startProvider();
  await register('openai', `${local.url}/v1/`, { name: 'local', model_glob: 'local/*', api_key: null });
  await ask('chat', { fields: { model: 'local/llama' } });
  expect(local.asked).toMatchObject([
    {
      url: '/v1/chat/completions',
      headers: expect.not.objectContaining({ authorization: expect.anything() }),
    },
  ]);
  local.intercept = listing('local/llama', 'other');
  expect((await openai.models.list()).data).toEqual([{ id: 'gpt' }, { id: 'local/llama' }]);

  await workspace.ok('PATCH', `/providers/${registered.openai.id}`, { enabled: false });
  expect(await failureOf(ask('chat'))).toMatchObject({
    status: 404,
    message: expect.stringContaining('no openai provider'),
  });
});

test('another replica gives a held reply, and one that stops says so to a stream that would outlast it', async () => {
  const rules = [{ label: 'all', stage: 'response', verdict: 'pending_approval' }];
  const [{ provider, ask, review, runner }, replica] = await Promise.all([
    startRelay({ policy: { rules } }),
    serve('gateway', shared.stores),
  ]);
  try {
    const other = clientsFor(replica.url, runner.issued.key);
    provider.says = [call('refund', {})];
    const id = (await failureOf(ask('chat'))).metadata.approval_id;
    await review('approve', id);
    expect(
      (await other.ask('chat', { headers: { 'X-OrcaRouter-Firewall-Approval': id } })).calls,
    ).toHaveLength(1);

    provider.intercept = (response) =>
      response.writeHead(200, EVENTS).write(replyOf('chat', ['Hi']).frames[0]);
    const failure = failureOf(other.ask('chat', { stream: true }));
    await eventually(() => expect(provider.asked).toHaveLength(2));
    expect([await replica.stop(), await failure]).toMatchObject([0, { code: 'unavailable' }]);
  } finally {
    await replica.stop('SIGKILL');
  }
});
