import { errorReplySchema } from '@toolwarden/contracts';
import { headers } from 'nats';
import { allLogs, eventually, sharedDirectory } from './support/stack';
import { DOORS, Workspace } from './support/workspace';

const MIB = 2 ** 20;
const ofSize = (bytes: number) => {
  const [start, end] = ['{"tool_name":"t","arguments":{"text":"', '"}}'];
  return start + 'a b '.repeat(bytes / 4).slice(start.length + end.length) + end;
};
const nestedCall = (depth: number) =>
  `{"tool_name":"t","arguments":{"a":${'['.repeat(depth - 2)}${']'.repeat(depth - 2)}}}`;

const BAD_CALLS: [body: unknown, message: string][] = [
  [{}, 'tool_name: is required'],
  [{ tool_name: '' }, 'tool_name: must not be empty'],
  [{ tool_name: 7 }, 'tool_name: must be text'],
  [{ tool_name: 'a\0b' }, 'tool_name: must not contain a NUL'],
  [{ tool_name: 't', run_id: 'r'.repeat(513) }, 'run_id: must be at most 512'],
  [{ tool_name: 't', argumnets: {} }, 'argumnets: unknown field'],
  [{ tool_name: 't', subject: 'admin' }, 'subject: unknown field'],
  [{ tool_name: 't', data: {} }, 'data: unknown field'],
  ['{"tool_name":"t","__proto__":{"dry_run":true}}', '__proto__: unknown field'],
  [{ tool_name: 't', arguments: [] }, 'arguments: must be an object'],
  [{ tool_name: 't', arguments: '[1]' }, 'arguments: must be the JSON text of an object'],
  [{ tool_name: 't', arguments: '{"a":' }, 'arguments: not valid JSON'],
  [{ tool_name: 't', arguments: '{"a":1,"a":2}' }, 'arguments.a: duplicate key'],
  ['{"tool_name":"read","tool_name":"delete"}', 'tool_name: duplicate key'],
  ['{"tool_name":"t","arguments":{"id":9007199254740993}}', 'arguments.id: is too large'],
  [{ tool_name: 't', stage: 'later' }, 'stage: must be one of'],
  [{ tool_name: 't', stage: 'egress' }, 'destination: is required'],
  [{ tool_name: 't', cost_cents: -1 }, 'cost_cents: must be at least 0'],
  [{ tool_name: 't', operation_id: 7 }, 'operation_id: must be text'],
  [nestedCall(65), 'arguments.a: is nested more than 64 deep'],
  [Buffer.from('{"tool_name":"é"}', 'latin1'), 'not UTF-8'],
  ['{"tool_name":', 'not valid JSON'],
  ['', 'not valid JSON'],
  ['null', 'must be an object'],
];

describe.each(DOORS)('over %s', (door) => {
  test('a bad call gets an error that names its cause', async () => {
    const runner = await (await Workspace.create()).runner();
    for (const [body, message] of BAD_CALLS) {
      const { error } = errorReplySchema.parse(await runner.evaluate(body, door));
      expect(error).toMatchObject({
        code: 'invalid_request',
        retryable: false,
        message: expect.stringContaining(message),
      });
    }
  });

  test('calls at the limits are decided and recorded, and larger ones refused', async () => {
    const workspace = await Workspace.create();
    const runner = await workspace.runner();
    const longest = Object.fromEntries(
      ['tool_name', 'run_id', 'session_id'].map((field) => [field, '\u9fa5'.repeat(512)]),
    );
    const odd = { tool_name: 'tab\there\\N\r\n', arguments: { nul: '\0', path: 'C:\\new' } };

    for (const body of [ofSize(4 * MIB), nestedCall(64), longest, odd])
      expect((await runner.evaluate(body, door)).allowed).toBe(true);
    expect((await runner.evaluate(ofSize(4 * MIB + 4), door)).error.code).toBe('too_large');

    const events = await workspace.awaitEvents(4);
    expect(events[0].arguments_truncated).toBe(true);
    expect(await workspace.events(`tool_name=${encodeURIComponent(odd.tool_name)}`)).toMatchObject([odd]);
  });
});

test('malformed NATS headers get an error too', async () => {
  const connection = await (await (await Workspace.create()).runner()).connection();
  const malformed = Object.assign(headers(), {
    encode: () => Buffer.from('NATS/1.0\r\nbad name: x\r\n\r\n'),
  });
  const reply = await connection.request('firewall.v1.evaluate', '{}', {
    timeout: 10_000,
    headers: malformed,
  });
  expect(reply.json()).toMatchObject({
    error: { code: 'invalid_request', message: 'the NATS headers are malformed' },
  });
});

test('oversized HTTP headers get an error in the same shape', async () => {
  const runner = await (await Workspace.create()).runner();
  const reply = await runner.evaluate({ tool_name: 't' }, 'http', { 'x-padding': 'a'.repeat(20_000) });
  expect(errorReplySchema.parse(reply).error.code).toBe('too_large');
});

test('an error is logged under its id, with the trace id', async () => {
  const runner = await (await Workspace.create()).runner({ scope: 'watch' });
  const traceId = 'ab'.repeat(16);
  await eventually(async () => {
    const { error } = await runner.evaluate({ tool_name: 't' }, 'nats', {
      traceparent: `00-${traceId}-${'cd'.repeat(8)}-01`,
    });
    const line = await eventually(
      () =>
        JSON.parse(
          allLogs(sharedDirectory)
            .split('\n')
            .find((each) => each.includes(error.id)) ?? '',
        ),
      1_000,
    );
    expect(line).toMatchObject({ service: 'evaluation', code: 'forbidden', trace_id: traceId });
  });
});
