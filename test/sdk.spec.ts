import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import {
  ApprovalPendingError,
  DeniedError,
  RequestError,
  Toolwarden,
  UnavailableError,
} from '@toolwarden/sdk';
import { connect } from 'nats';
import { ensurePrograms } from '../apps/cli/src/stack/programs';
import { Publishing } from './support/approvals';
import { scratch } from './support/cli';
import { type Received, startReceiver } from './support/receiver';
import { eventually, shared } from './support/stack';
import { DOORS, http } from './support/workspace';

const TO_SITE = { target: 'site:demo' };
const TO_REPOSITORY = { target: 'repo:demo' };

let site: Publishing;
const clients: Toolwarden[] = [];
beforeEach(async () => void (site = await Publishing.create()));
afterEach(() => Promise.all(clients.splice(0).map((client) => client.close())));

function firewallAt(url: string, options = {}) {
  const { key, nats_creds: natsCreds } = site.runner.issued;
  return clients[clients.push(new Toolwarden({ url, key, natsCreds, ...options })) - 1] as Toolwarden;
}

const failureOf = (promise: Promise<unknown>): Promise<any> =>
  promise.then(
    () => 'nothing was thrown',
    (error) => error,
  );
const outcomes = (count: number) => site.workspace.awaitEvents(count, 'type=outcome');

describe.each(DOORS)('over %s', (door) => {
  const open = (options = {}) => firewallAt(door === 'nats' ? shared.nats_url : shared.gateway_url, options);
  const tool = jest.fn((callArguments: any) => callArguments);
  beforeEach(() => tool.mockClear());

  test("an allowed tool runs, and its outcome is recorded in the caller's trace", async () => {
    const firewall = open();
    const traceparent = `00-${'1'.repeat(32)}-${'2'.repeat(16)}-01`;
    const read = firewall.guard('read', tool, { describe: async ({ name }) => ({ target: `repo:${name}` }) });
    expect(await read({ name: 'demo' }, { run_id: 'r', traceparent })).toEqual({ name: 'demo' });

    const refusal = Object.assign(new Error('no access'), { status: 403 });
    const failing = (options = {}) =>
      firewall.guard('read', () => Promise.reject(refusal), { ...TO_REPOSITORY, ...options });
    expect(await failureOf(failing()({}, { target: undefined }))).toBe(refusal);
    expect(await failureOf(failing({ errorKind: (error: any) => error.response.status })({}))).toBe(refusal);
    expect(await outcomes(3)).toMatchObject([
      { outcome: 'ok', trace_id: '1'.repeat(32), duration_ms: expect.any(Number) },
      { outcome: 'error', error_kind: 'permission' },
      { outcome: 'error', error_kind: 'other' },
    ]);
  });

  test('a denial, a hold and a bad request each have their own type, and run nothing', async () => {
    const firewall = open();
    const denial = await failureOf(firewall.guard('other', tool)({}));
    expect([denial instanceof DeniedError, denial.decision.reason_code]).toEqual([true, 'default_verdict']);
    await site.workspace.awaitEvents(1);
    expect(
      await failureOf(firewall.guard('publish', tool, { ...TO_SITE, waitSeconds: 0.2 })({})),
    ).toBeInstanceOf(ApprovalPendingError);

    const read = firewall.guard('read', tool, TO_REPOSITORY);
    const bad = [
      { when: new Date() },
      { n: NaN },
      { list: [undefined] },
      { big: 2 ** 60 },
      { text: 'x'.repeat(2 ** 22) },
    ];
    for (const callArguments of bad)
      expect(await failureOf(read(callArguments))).toBeInstanceOf(RequestError);
    expect(await failureOf(read({}, { waitSeconds: '10m' } as any))).toBeInstanceOf(TypeError);
    expect((await failureOf(read({}, { run: 'r' } as any))).message).toBe('run: unknown field');
    expect((await failureOf(open({ key: 'twk_unknown' }).guard('read', tool)({}))).code).toBe(
      'unauthenticated',
    );
    expect(tool).not.toHaveBeenCalled();
  });

  test('it waits for the reviewer, and runs what was approved even if the caller has changed it since', async () => {
    const callArguments = { amount: 20 };
    const reviewing = (decision: string) =>
      open().guard('publish', tool, {
        ...TO_SITE,
        waitSeconds: 30,
        onHeld: ({ approval }) => {
          callArguments.amount *= 10;
          void site.review(decision, approval?.id as string, 'not today');
        },
      });
    expect(await reviewing('approve')(callArguments)).toEqual({ amount: 20 });
    expect((await failureOf(reviewing('reject')(callArguments))).message).toContain('not today');
    expect(tool).toHaveBeenCalledTimes(1);
  });

  test('a call that did not wait uses its approval when it is made again, once', async () => {
    const publish = open().guard('publish', tool, TO_SITE);
    await site.review('approve', (await failureOf(publish({}))).approvalId);
    await publish({}, { dry_run: true } as any);
    expect(await failureOf(publish({}))).toBeInstanceOf(ApprovalPendingError);
    expect(tool).toHaveBeenCalledTimes(1);
  });

  test('an abort or a close ends the wait, and an abort keeps an allowed tool from starting', async () => {
    const [firewall, waiting, asking] = [open(), new AbortController(), new AbortController()];
    const publish = firewall.guard('publish', tool, { ...TO_SITE, waitSeconds: Infinity });
    const soon = (act: () => unknown) => () => void setTimeout(act, 100);
    expect(
      await failureOf(publish({}, { signal: waiting.signal, onHeld: soon(() => waiting.abort('enough')) })),
    ).toBe('enough');

    const describe = () => (process.nextTick(() => asking.abort('too late')), TO_REPOSITORY);
    expect(await failureOf(firewall.guard('read', tool, { describe })({}, { signal: asking.signal }))).toBe(
      'too late',
    );
    expect(await outcomes(1)).toMatchObject([{ error_kind: 'transient' }]);

    expect((await failureOf(publish({}, { onHeld: soon(() => firewall.close()) }))).message).toBe(
      'the client was closed',
    );
    expect(tool).not.toHaveBeenCalled();
  });

  test('close lets a running tool finish and report, and then even report-only runs nothing', async () => {
    const firewall = open({ reportOnly: true });
    let closed: Promise<void> | undefined;
    const slow = () => ((closed = firewall.close()), new Promise((done) => setTimeout(done, 100, 'done')));
    expect(await firewall.guard('read', slow)({})).toBe('done');
    await closed;
    expect(await outcomes(1)).toMatchObject([{ outcome: 'ok' }]);
    expect((await failureOf(firewall.guard('read', tool)({}))).message).toBe('the client was closed');
    expect(tool).not.toHaveBeenCalled();
  });

  test('report-only runs what would be stopped, records it and holds nothing; a halt still stops it', async () => {
    const firewall = open({ reportOnly: true });
    await firewall.guard('other', tool)({});
    await firewall.guard('publish', tool, TO_SITE)({});
    expect(await site.workspace.awaitEvents(2)).toMatchObject([
      { verdict: 'deny', report_only: true },
      { verdict: 'pending_approval', report_only: true },
    ]);
    expect(await site.list()).toEqual([]);
    await site.workspace.ok('POST', '/firewall/halts', { scope: 'workspace' });
    expect(await failureOf(firewall.guard('other', tool)({}))).toBeInstanceOf(DeniedError);
    expect(tool).toHaveBeenCalledTimes(2);
  });
});

describe('when answers go astray', () => {
  /** Passes each request on to the gateway, and lets `alter` change the answer or, by giving none, lose it. */
  const startProxy = (alter: (answer: any, request: Received) => object | undefined) =>
    startReceiver(async (response, _count, request) => {
      const { url, headers, body } = request;
      const fields = { authorization: headers.authorization };
      const passed = await http(
        body ? 'POST' : 'GET',
        shared.gateway_url + url,
        undefined,
        body || undefined,
        fields,
      );
      const answer = alter(passed.body, request);
      return answer ? response.end(JSON.stringify(answer)) : response.destroy();
    });

  test('losing the first reply to every request costs no second approval, run or warning', async () => {
    const seen = new Set<string>();
    const { url } = await startProxy((answer, { body }) => (seen.has(body) ? answer : void seen.add(body)));
    const [tool, onError] = [jest.fn(), jest.fn()];
    const onHeld = ({ approval }: any) => void site.review('approve', approval.id);
    await firewallAt(url, { onError }).guard('publish', tool, { ...TO_SITE, waitSeconds: 30, onHeld })({});

    expect(tool.mock.calls).toMatchObject([[{}, { decision: { repeated: true } }]]);
    expect(onError).not.toHaveBeenCalled();
    expect(await site.list()).toMatchObject([{ state: 'consumed' }]);
    await Promise.all([site.workspace.awaitEvents(2), outcomes(1)]);
  });

  test.each([
    ['an outage', { allowed: false, error: { code: 'unavailable', message: 'away', retryable: true } }],
    ["another program's answer", { allowed: true }],
    ['silence', undefined],
  ])('%s is retried and then thrown, and stops nothing in report-only mode', async (_name, answer) => {
    const { url, received } = await startProxy(() => answer);
    const [tool, onError] = [jest.fn(), jest.fn()];
    expect(await failureOf(firewallAt(url, { retries: 2 }).guard('read', tool)({}))).toBeInstanceOf(
      UnavailableError,
    );
    expect([received.length, new Set(received.map(({ body }) => body)).size, tool.mock.calls]).toEqual([
      3,
      1,
      [],
    ]);

    await firewallAt(url, { reportOnly: true, onError }).guard('read', tool)({});
    expect([tool.mock.calls.length, onError.mock.calls]).toEqual([1, [[expect.any(UnavailableError)]]]);
  });

  test("the tool gets the decision's arguments if it has any, and a lost outcome does not fail it", async () => {
    const { url } = await startProxy(
      (answer) => answer.verdict && { ...answer, arguments: { text: '[redacted:custom]' } },
    );
    const onError = jest.fn(() => {
      throw new Error('nor does a handler that fails');
    });
    const read = firewallAt(url, { retries: 0, onError }).guard(
      'read',
      (given: object) => given,
      TO_REPOSITORY,
    );
    expect(await read({ text: 'original' })).toEqual({ text: '[redacted:custom]' });
    expect(onError).toHaveBeenCalledWith(expect.any(UnavailableError));
  });

  test("a call above the NATS server's max_payload is refused before it is sent", async () => {
    const folder = join(scratch, 'nats');
    mkdirSync(folder);
    writeFileSync(
      join(folder, 'nats.conf'),
      'listen: "127.0.0.1:-1"\nmax_payload: 2048\nports_file_dir: "."\n',
    );
    const server = spawn((await ensurePrograms()).nats, ['-c', 'nats.conf'], {
      cwd: folder,
      stdio: 'ignore',
    });
    try {
      const url = await eventually(() => {
        const file = readdirSync(folder).find((name) => name.endsWith('.ports')) as string;
        return JSON.parse(readFileSync(join(folder, file), 'utf8')).nats[0];
      });
      const responder = await connect({ servers: url });
      const heard = responder.subscribe('firewall.v1.*', {
        callback: (_error, message) => void message.respond('{"verdict":"deny"}'),
      });
      await responder.flush();

      const guarded = firewallAt(url, { natsCreds: undefined, retries: 0 }).guard(
        't',
        (given: object) => given,
      );
      // Below the limit by itself, and above it with the headers.
      expect(await failureOf(guarded({ text: 'x'.repeat(1_920) }))).toMatchObject({
        code: 'too_large',
        message: expect.stringContaining('2048'),
      });
      expect(await failureOf(guarded({}))).toBeInstanceOf(DeniedError);
      expect(heard.getReceived()).toBe(1);
      await responder.close();
    } finally {
      server.kill();
      await once(server, 'exit');
    }
  });
});

describe('as an installed package', () => {
  const node = async (...args: string[]) =>
    (
      await promisify(execFile)(process.execPath, args, {
        cwd: scratch,
        env: { ...process.env, NODE_OPTIONS: '' },
      })
    ).stdout;
  beforeAll(() => {
    mkdirSync(join(scratch, 'node_modules'));
    symlinkSync(resolve('.'), join(scratch, 'node_modules/toolwarden'));
  });

  test('import and require give the same classes, and load none of the server', async () => {
    const script = `
      import { createRequire } from 'node:module';
      import { DeniedError, Toolwarden } from 'toolwarden/sdk';
      const require = createRequire(process.cwd() + '/');
      const same = require('toolwarden/sdk').DeniedError === DeniedError && typeof Toolwarden === 'function';
      console.log(JSON.stringify([same, Object.keys(require.cache)]));`;
    const [same, files] = JSON.parse(await node('--input-type=module', '-e', script));
    expect([same, files.filter((file: string) => !/libs\/sdk\/|@opentelemetry\/api\//.test(file))]).toEqual([
      true,
      [],
    ]);
  });

  test("its types resolve, and carry the tool's own", async () => {
    writeFileSync(
      join(scratch, 'user.mts'),
      `import { type Decision, Toolwarden } from 'toolwarden/sdk';
       const double = new Toolwarden().guard('double', ({ n }: { n: number }) => n * 2);
       export const result: number = await double({ n: 1 }, { run_id: 'r' });
       // @ts-expect-error
       await double({ n: 'one' });
       // @ts-expect-error
       export const verdict: Decision['verdict'] = 'maybe';`,
    );
    const flags = [
      '--noEmit',
      '--strict',
      '--skipDefaultLibCheck',
      '--module',
      'nodenext',
      '--target',
      'es2022',
    ];
    expect(
      await node(resolve('node_modules/typescript/bin/tsc'), ...flags, 'user.mts').catch(
        ({ stdout }) => stdout,
      ),
    ).toBe('');
  });

  test("with OpenTelemetry set up, the decision is a child of the tool's span, in the caller's trace", async () => {
    const script = `
      const { NodeSDK, api, tracing } = require(${JSON.stringify(resolve('node_modules/@opentelemetry/sdk-node'))});
      const exporter = new tracing.InMemorySpanExporter();
      new NodeSDK({ spanProcessors: [new tracing.SimpleSpanProcessor(exporter)], metricReaders: [], logRecordProcessors: [], autoDetectResources: false }).start();
      const firewall = new (require('toolwarden/sdk').Toolwarden)(${JSON.stringify({ url: shared.gateway_url, key: site.runner.issued.key })});
      api.trace.getTracer('agent').startActiveSpan('turn', async (turn) => {
        await firewall.guard('other', () => {})().catch(() => {});
        const [span] = exporter.getFinishedSpans();
        console.log(JSON.stringify({ name: span.name, status: span.status.code, parent: span.parentSpanContext.spanId, turn: turn.spanContext(), own: span.spanContext().spanId }));
      });`;
    const { name, status, parent, turn, own } = JSON.parse(await node('-e', script));
    expect([name, status, parent]).toEqual(['execute_tool other', 0, turn.spanId]);
    // This stack exports nothing, so its event names the last span that was real.
    expect(await site.workspace.awaitEvents(1)).toMatchObject([
      { traceparent: `00-${turn.traceId}-${own}-01` },
    ]);
  });
});
