import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { StackProcess } from '@toolwarden/harness';
import { Redis } from 'ioredis';
import { connect } from 'nats';
import { prepareServices } from '../apps/cli/src/stack/services';
import { scratch, toolwarden } from './support/cli';
import { codeOf, CookieClient } from './support/cookie-client';
import { settingsFor, startOpenIdProvider } from './support/openid-provider';
import { eventually, isAlive, shared, sharedDirectory, sql } from './support/stack';
import { Runner, Workspace } from './support/workspace';

function descendantsOf(pid: number): number[] {
  const table = execFileSync('ps', ['-A', '-o', 'pid=,ppid='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number) as [number, number]);
  const below = (parent: number): number[] =>
    table.filter(([, ppid]) => ppid === parent).flatMap(([child]) => [child, ...below(child)]);
  return below(pid);
}

test('the stack keeps its data across restarts, sends the examples once, and leaves no process however it ends', async () => {
  let stack = await StackProcess.launch({ args: ['--examples'] });
  try {
    const first = stack.info;
    let processes = descendantsOf(stack.child.pid as number);
    expect(processes).toEqual(expect.arrayContaining(Object.values({ ...first.pids, up: [] }).flat()));
    expect(await stack.stop('SIGINT')).toBe(0);
    expect(processes.filter(isAlive)).toEqual([]);

    const provider = await startOpenIdProvider({});
    await provider.stop();
    const env = settingsFor(provider, [{ group: 'owners', workspace: 'default', role: 'admin' }]);
    stack = await StackProcess.launch({ directory: stack.directory, args: ['--examples'], env });
    const { info } = stack;
    // The printed link signs in, although the OpenID provider is down.
    const browser = new CookieClient(info.control_url);
    expect((await browser.fetch('/api/oidc/start')).headers.get('location')).toBe('/sign-in?error=failed');
    expect((await browser.signIn({ link: codeOf(stack.consoleUrl) })).body).toMatchObject({
      session: { workspace: { id: first.workspace_id }, member: { role: 'admin' } },
      oidc: { label: 'Test provider' },
    });
    expect(info).toMatchObject({
      workspace_id: first.workspace_id,
      runner: first.runner,
      nats_url: first.nats_url,
    });
    const decision = await new Runner(info, info.runner).evaluate({ tool_name: 'delete_user' });
    expect(decision).toMatchObject({ verdict: 'deny', policy: { name: 'example' } });
    const events = await new Workspace(info, info.workspace_id, info.admin_token).awaitEvents(6);
    expect(events.map(({ verdict }) => verdict)).toEqual([
      'allow',
      'allow',
      'pending_approval',
      'deny',
      'audit',
      'deny',
    ]);

    processes = descendantsOf(stack.child.pid as number);
    await stack.stop('SIGKILL');
    await eventually(() => expect(processes.filter(isAlive)).toEqual([]));
  } finally {
    await stack.destroy();
  }
});

test('every store wants a password, and the files that hold them are private', async () => {
  const withoutPassword = (url: string) => url.replace(/:[^:@/]+@/, ':wrong@');
  await expect(sql(withoutPassword(shared.stores.DATABASE_URL), 'SELECT 1')).rejects.toThrow(
    'password authentication failed',
  );
  await expect(connect({ servers: shared.nats_url })).rejects.toThrow('Authorization');
  const redis = new Redis(Number(new URL(shared.stores.REDIS_URL).port), '127.0.0.1', {
    enableReadyCheck: false,
    protocol: 2,
  });
  await expect(
    redis
      .on('error', () => undefined)
      .get('x')
      .finally(() => redis.disconnect()),
  ).rejects.toThrow('NOAUTH');

  for (const name of ['', 'stack.json', 'state.json', 'redis.conf', 'service.creds', 'runner.key']) {
    expect([name, statSync(join(sharedDirectory, '.toolwarden', name)).mode & 0o077]).toEqual([name, 0]);
  }
});

test("only control is given the OpenID client's secret", async () => {
  const environment = jest.replaceProperty(process, 'env', {
    TOOLWARDEN_OIDC_CLIENT_SECRET: 'client secret',
  });
  const state = JSON.parse(readFileSync(join(sharedDirectory, '.toolwarden/state.json'), 'utf8'));
  const data: any = { state, root: '', write: (name: string) => name };
  const layout = { gatewayPort: 1, controlPort: 2, evaluators: 1, approvalReplicas: 1, anomalyReplicas: 1 };
  const services = await prepareServices(data, shared.stores, layout).finally(() => environment.restore());
  const given = services.filter(({ options }) => JSON.stringify(options).includes('client secret'));
  expect(given.map(({ name }) => name)).toEqual(['control']);
});

test('a second stack on the same data, or on a busy port, is refused with the reason', async () => {
  expect(await toolwarden(['up', '--port', '0'], { cwd: sharedDirectory })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('already running'),
  });

  const occupant = createServer();
  await once(occupant.listen(0, '127.0.0.1'), 'listening');
  const { port } = occupant.address() as any;
  const result = await toolwarden(['up', '--port', String(port)]).finally(() => occupant.close());
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining(`Port ${port} is in use`) });
});

describe('when the stores are missing', () => {
  /** A machine whose only programs are a stand-in package manager, which "installs" empty files. */
  function bareMachine(name: string) {
    const folder = join(scratch, name);
    mkdirSync(folder);
    const install = ['nats-server', 'redis-server', 'postgres'].map(
      (program) => `: > ${folder}/${program}; /bin/chmod +x ${folder}/${program}`,
    );
    writeFileSync(join(folder, 'brew'), ['#!/bin/sh', `echo "$@" > ${folder}/asked`, ...install].join('\n'));
    chmodSync(join(folder, 'brew'), 0o755);
    return {
      env: { PATH: folder, TOOLWARDEN_STORES_PATH: folder },
      asked: () => readFileSync(join(folder, 'asked'), 'utf8'),
    };
  }

  test('without a terminal, or on a no, it says what to install and installs nothing', async () => {
    const { env, asked } = bareMachine('unasked');
    for (const options of [{ input: 'y\n' }, { terminal: true, input: 'n\n' }]) {
      const { code, stderr } = await toolwarden(['setup'], { env, ...options });
      expect([code, stderr]).toEqual([
        1,
        expect.stringContaining('Install with: brew install nats-server redis postgresql@17'),
      ]);
    }
    expect(asked).toThrow('ENOENT');
  });

  test('on a yes it installs them', async () => {
    const { env, asked } = bareMachine('asked');
    expect((await toolwarden(['setup'], { env, terminal: true, input: 'y\n' })).code).toBe(0);
    expect(asked()).toBe('install nats-server redis postgresql@17\n');
  });
});

test('a service that lacks a setting says which', async () => {
  expect(await toolwarden(['serve', 'gateway'])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('NATS_URL: is required'),
  });
  expect(await toolwarden(['serve', 'gateway'], { env: { NATS_URL: shared.nats_url } })).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('TOOLWARDEN_GATEWAY_KEY is required'),
  });
});
