import { failureOf, requestFor } from './support/model-clients';
import { APIS, replyOf } from './support/model-replies';
import { EVENTS, listenerOf, startRelay } from './support/relay';
import { eventually } from './support/stack';

// 600 tokens of input, 400 from the cache and 200 of output come to 0.9 + 0.1 + 3 cents.
const PRICE = {
  input_cents_per_million: 1_500,
  cache_read_cents_per_million: 250,
  output_cents_per_million: 15_000,
};
const FREE = { input_cents_per_million: 0, output_cents_per_million: 0 };
const provider = { prices: { 'm*': FREE, m: PRICE } };
const capAt = (cap_cost_cents: number, more = {}) => ({
  label: 'budget',
  verdict: 'cap_cost',
  cap_cost_cents,
  ...more,
});
const inRun = (run: string) => ({ headers: { 'X-Firewall-Run': run } });

describe.each(APIS)('on %s', (api) => {
  test.each([false, true])(
    'a run over its cap is refused before the model is called (stream: %s)',
    async (stream) => {
      const relay = await startRelay({ provider, policy: { rules: [capAt(6)] } });
      for (let turn = 0; turn < 2; turn++) await relay.ask(api, { stream, ...inRun('a') });
      expect(await failureOf(relay.ask(api, { stream, ...inRun('a') }))).toMatchObject({
        status: 400,
        code: 'firewall_blocked',
        message: expect.stringContaining('8 cents are spent'),
        metadata: { reason_code: 'cost_cap' },
      });
      expect(relay.provider.asked).toHaveLength(2);
      await relay.ask(api, { stream, ...inRun('b') });
      const tokens = { input: 600, cache_read: 400, cache_write: 0, output: 200 };
      for (const outcome of await relay.workspace.awaitEvents(3, 'type=outcome'))
        expect([outcome.cost_cents, outcome.tokens]).toEqual([4, tokens]);
    },
  );
});

test('tokens and tools share a cap, in the session that Claude Code names', async () => {
  const { ask, workspace } = await startRelay({ provider, policy: { rules: [capAt(5)] } });
  const runner = await workspace.runner();
  const headers = { 'x-claude-code-session-id': 's' };
  await ask('messages', { headers });
  const costing = async (cost_cents: number) =>
    (await runner.evaluate({ tool_name: 't', session_id: 's', cost_cents })).allowed;
  expect([await costing(2), await costing(1)]).toEqual([false, true]);
  expect((await failureOf(ask('messages', { headers }))).metadata.reason_code).toBe('cost_cap');
});

test.each([
  [{ stage: 'response' }, true],
  [{ stage: 'inbound' }, true],
  [{ tool_name_glob: 'model:m' }, true],
  [{ stage: 'mcp' }, false],
  [{ tool_name_glob: 'search' }, false],
  [{ subject_glob: 'other' }, false],
])('a cap with %j stops the model: %s', async (conditions, stops) => {
  const { post } = await startRelay({ provider, policy: { rules: [capAt(1, conditions)] } });
  const statusOf = async () => (await post('chat', requestFor('chat'), inRun('a').headers)).status;
  expect([await statusOf(), await statusOf()]).toEqual([200, stops ? 400 : 200]);
});

test('a model without a price is no way around a cap, and a halt stops a run with none', async () => {
  const { ask, workspace, setRules, openai } = await startRelay({ provider, policy: { rules: [capAt(1)] } });
  const unpriced = () => ask('chat', { fields: { model: 'other' }, ...inRun('a') });
  expect((await failureOf(unpriced())).message).toContain('no price for this model');
  await setRules([]);
  expect((await unpriced()).text).toBe('Hello');
  await workspace.ok('POST', '/firewall/halts', { scope: 'run', value: 'a' });
  expect((await failureOf(unpriced())).metadata.reason_code).toBe('halted');
  const counting = openai.responses.inputTokens.count(requestFor('responses'), inRun('a'));
  expect((await failureOf(counting)).metadata.reason_code).toBe('halted');
});

test('a chat stream is asked for its usage, which only a client that asked gets', async () => {
  const relay = await startRelay({ provider });
  for (const stream_options of [undefined, { include_usage: true }]) {
    const request = requestFor('chat', { fields: { stream: true, stream_options } });
    expect(await (await relay.post('chat', request)).text()).toBe(
      replyOf('chat', ['Hello'], request).frames.join(''),
    );
    expect(relay.provider.asked.at(-1).body.stream_options).toEqual({ include_usage: true });
  }
});

test('a client that leaves pays an estimate, and a refusal by the provider costs nothing', async () => {
  const relay = await startRelay({ provider });
  const { frames } = replyOf('chat', [`${'word '.repeat(79)}last!`]);
  relay.provider.intercept = (response) =>
    response.writeHead(200, EVENTS).write(frames.slice(0, -2).join(''));
  const leaving = new AbortController();
  const request = requestFor('chat', {
    text: 'x'.repeat(1_000) + '語'.repeat(1_000),
    fields: { stream: true, image: { url: `data:image/png;base64,${'A'.repeat(9_999)}` } },
  });
  await listenerOf(await relay.post('chat', request, {}, { signal: leaving.signal }))('last!');
  leaving.abort();
  const [left] = await relay.workspace.awaitEvents(1, 'type=outcome');
  expect(left).toMatchObject({ outcome: 'error', tokens: { estimated: true } });
  expect([left.tokens.input / 1_000, left.tokens.output / 100]).toEqual([
    expect.closeTo(1, 1),
    expect.closeTo(1, 1),
  ]);

  relay.provider.intercept = (response) => response.writeHead(529).end();
  await relay.post('chat');
  const [, refused] = await relay.workspace.awaitEvents(2, 'type=outcome');
  expect([refused.error_kind, refused.cost_cents]).toEqual(['transient', undefined]);
});

test("a model's cost is in its baseline, and asking it again and again is no loop", async () => {
  const { ask, workspace } = await startRelay({ provider });
  for (let turn = 0; turn < 60; turn++) await ask('chat', inRun('a'));
  await eventually(async () => {
    const { hours } = await workspace.ok('GET', '/firewall/anomalies/week?tool_name=model:m');
    const totalOf = (field: string) => hours.reduce((sum: number, hour: any) => sum + hour[field], 0);
    expect([totalOf('count'), totalOf('cost_cents')]).toEqual([60, 240]);
  });
  expect((await workspace.ok('GET', '/firewall/anomalies')).items).toEqual([]);
});
