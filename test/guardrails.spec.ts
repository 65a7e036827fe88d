import { PERSONAL_DATA, SECRETS } from './support/made-up-secrets';
import { Gateway, textOf } from './support/mcp';
import { said } from './support/mcp-upstream';
import { failureOf, requestFor } from './support/model-clients';
import { APIS } from './support/model-replies';
import { startRelay } from './support/relay';
import { startSite } from './support/site';

const [KEY, MAIL] = [SECRETS.aws_access_key, PERSONAL_DATA.email];
const TEXT = `Use ${KEY} and write to ${MAIL}`;
const under = (secrets: string, pii: string) => ({ guardrails: { secrets, pii } });

describe('what is sent to a model', () => {
  test.each(APIS)('on %s is flagged, masked or blocked, each guardrail by its own setting', async (api) => {
    const { ask, provider, workspace } = await startRelay();
    const sentUnder = async (secrets: string, pii: string) => {
      await workspace.ok('PATCH', '/firewall/settings', under(secrets, pii));
      await ask(api, { text: TEXT, headers: { 'X-Firewall-Run': 'r' } });
      const { input, messages } = provider.asked.at(-1).body;
      return (input ?? messages)[0].content;
    };
    expect(await sentUnder('off', 'off')).toBe(TEXT);
    expect(await sentUnder('flag', 'off')).toBe(TEXT);
    expect(await sentUnder('flag', 'mask')).toBe(`Use ${KEY} and write to [redacted:email]`);
    expect(await failureOf(sentUnder('block', 'mask'))).toMatchObject({
      status: 400,
      code: 'firewall_blocked',
      message: 'request blocked by firewall: a guardrail found aws_access_key',
      metadata: { reason_code: 'guardrail' },
    });
    expect(provider.asked).toHaveLength(3);

    const events = await workspace.awaitEvents(3, 'type=guardrail&run_id=r&tool_name=model:m');
    expect(events.map(({ verdict }) => verdict)).toEqual(['audit', 'sanitize', 'deny']);
    expect(events[1].findings).toEqual([
      { guardrail: 'secrets', action: 'flag', detector: 'aws_access_key', count: 1 },
      { guardrail: 'pii', action: 'mask', detector: 'email', count: 1 },
    ]);
    expect(JSON.stringify(await workspace.events())).not.toContain(KEY);
  });

  test('is masked wherever a model reads it, and left alone where a mask would break it', async () => {
    const { post, provider, anthropic } = await startRelay({ settings: under('mask', 'mask') });
    const opaque = SECRETS.aws_secret_key;
    const requestsWith = (key: string, card: unknown): Record<string, object> => ({
      messages: {
        system: [{ type: 'text', text: key }],
        tools: [{ name: 't', description: key, input_schema: { properties: { id: { default: key } } } }],
        messages: [
          { role: 'assistant', content: [{ type: 'thinking', thinking: KEY, signature: opaque }] },
          { role: 'assistant', content: [{ type: 'tool_use', id: opaque, input: { id: key, data: key } }] },
          { role: 'user', content: [{ type: 'tool_result', tool_use_id: opaque, content: key }] },
          {
            role: 'user',
            content: [{ source: { type: 'text', data: key } }, { source: { type: 'base64', data: opaque } }],
          },
        ],
      },
      responses: {
        instructions: key,
        tools: [{ type: 'mcp', server_label: 'crm', authorization: SECRETS.jwt }],
        input: [
          { type: 'function_call', arguments: JSON.stringify({ key, card }) },
          { type: 'function_call_output', call_id: opaque, output: key },
          { role: 'user', content: [{ type: 'input_image', image_url: `data:image/png;base64,${opaque}` }] },
        ],
      },
    });
    const masked = requestsWith('[redacted:aws_access_key]', '[redacted:credit_card]');
    for (const [api, request] of Object.entries(requestsWith(KEY, 4111111111111111))) {
      await post(api as any, { model: 'm', ...request });
      expect(provider.asked.at(-1).body).toEqual({ model: 'm', ...masked[api] });
    }

    provider.intercept = (response) => response.end('{}');
    await anthropic.messages.countTokens(requestFor('messages', { text: KEY }));
    expect(provider.asked.at(-1).body.messages[0].content).toBe('[redacted:aws_access_key]');
  });
});

test('an escape, a marker, a format or an earlier clean text hides nothing', async () => {
  const { post, workspace } = await startRelay({ settings: under('block', 'off') });
  const statusOf = async (fields: object) => (await post('chat', { model: 'm', ...fields })).status;
  const saying = (content: string) => ({ messages: [{ role: 'tool', content }] });
  const long = `${'word '.repeat(100)}${MAIL}`;
  expect([await statusOf(saying(long)), await statusOf(saying(long))]).toEqual([200, 200]);
  await workspace.ok('PATCH', '/firewall/settings', under('block', 'block'));
  const hiding = [
    saying(long),
    saying(long),
    saying(JSON.stringify({ stdout: `a\n${PERSONAL_DATA.ssn_us}` })),
    saying('postgres://u:hunter2secret[redacted:url_password]@db/x'),
    { response_format: { json_schema: { description: KEY } } },
  ];
  for (const fields of hiding) expect([fields, await statusOf(fields)]).toEqual([fields, 400]);
});

describe('what comes back from MCP', () => {
  test('is flagged, masked or withheld, in text, structure and errors', async () => {
    const gateway = await Gateway.create({});
    const { workspace } = gateway;
    const image = { type: 'image', mimeType: 'image/png', data: SECRETS.aws_secret_key };
    await gateway.add('crm', {
      tools: {
        read: { run: () => ({ content: [...said(TEXT).content, image], structuredContent: { id: KEY } }) },
        fail: { run: () => Promise.reject(new Error(TEXT)) },
      },
    });
    const client = await gateway.connect();
    const resultUnder = async (secrets: string, pii: string, name = 'crm.read') => {
      await workspace.ok('PATCH', '/firewall/settings', under(secrets, pii));
      return client.callTool({ name }).catch(({ message }) => said(message));
    };
    expect(textOf(await resultUnder('flag', 'flag'))).toBe(TEXT);
    const masked = 'Use [redacted:aws_access_key] and write to [redacted:email]';
    expect(await resultUnder('mask', 'mask')).toMatchObject({
      content: [{ text: masked }, image],
      structuredContent: { id: '[redacted:aws_access_key]' },
    });
    expect(textOf(await resultUnder('mask', 'mask', 'crm.fail'))).toContain(masked);
    const blocked = await resultUnder('off', 'block');
    expect([blocked.isError, textOf(blocked), blocked.structuredContent]).toEqual([
      true,
      'firewall deny: the call has run, but its result is withheld: a guardrail found email',
      undefined,
    ]);

    const [flagged] = await workspace.awaitEvents(4, 'type=guardrail&stage=mcp');
    await workspace.awaitEvents(1, `type=decision&tool_name=crm.read&decision_id=${flagged.decision_id}`);
  });

  test('is masked in the result of an action too', async () => {
    const site = await startSite({ answer: (response) => response.end(TEXT) });
    await site.workspace.ok('PATCH', '/firewall/settings', under('mask', 'off'));
    const given = { site: 'docs', artifact: site.request.artifact };
    const result = await (await site.gateway.connect()).callTool({ name: 'site.publish', arguments: given });
    expect(JSON.stringify(result)).toContain('Use [redacted:aws_access_key] and');
    expect(JSON.stringify(result)).not.toContain(KEY);
  });
});
