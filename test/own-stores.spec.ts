// One deployment as a careful operator would make it: TLS with client certificates to every store,
// NATS accounts from the printed permissions with runners in one of their own, and a Redis cluster.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { Bus, issueUser, readBusSettings, serverConfiguration } from '@toolwarden/bus';
import { SERVICES } from '@toolwarden/contracts';
import { Database } from '@toolwarden/database';
import { Toolwarden } from '@toolwarden/sdk';
import { Redis } from 'ioredis';
import { freePort } from '../dist/apps/cli/src/stack/ports';
import { holdRule, PUBLISH } from './support/approvals';
import { type Certificates, makeCertificates } from './support/certificates';
import { toolwarden } from './support/cli';
import { OwnStores } from './support/own-stores';
import { connectPatiently, eventually, shared } from './support/stack';
import { Workspace } from './support/workspace';

const PASSWORD = `p${randomUUID().replaceAll('-', '')}`;
const CAP = { label: 'budget', verdict: 'cap_cost', cap_cost_cents: 100 };
const REDIS_LOGIN = [`requirepass ${PASSWORD}`, `masterauth ${PASSWORD}`, 'repl-diskless-sync-delay 0'];

let stores: OwnStores, tls: Certificates, workspace: Workspace, runner: Toolwarden, key: any;
let nats: Server, masters: Server[], settings: Record<string, string>, runnerSettings: Record<string, string>;
const replicas: Record<string, Awaited<ReturnType<OwnStores['serve']>>> = {};
type Server = Awaited<ReturnType<OwnStores['redis']>>;

const natsUrlOf = (user: string) => `tls://${user}:${PASSWORD}@${nats.address}`;
const settingsOf = (service: string) => ({ ...settings, NATS_URL: natsUrlOf(`toolwarden-${service}`) });
const natsTls = () => ({
  cert_file: tls.server.cert,
  key_file: tls.server.key,
  ca_file: tls.ca,
  verify: true,
  timeout: 10,
});
const tlsFiles = (store: string) => ({
  [`${store}_TLS_CA_FILE`]: tls.ca,
  [`${store}_TLS_CERT_FILE`]: tls.client.cert,
  [`${store}_TLS_KEY_FILE`]: tls.client.key,
});

async function command(
  { port }: Server,
  ...[name, ...values]: [string, ...(string | number)[]]
): Promise<any> {
  const [ca, cert, key] = [tls.ca, tls.client.cert, tls.client.key].map((file) => readFileSync(file));
  const client = new Redis({
    host: '127.0.0.1',
    port,
    password: PASSWORD,
    tls: { ca, cert, key },
    protocol: 2,
  });
  return client.call(name, ...values).finally(() => client.disconnect());
}

async function clusterNode(peer?: Server) {
  const busPort = await freePort();
  const node = await stores.redis(
    [...REDIS_LOGIN, 'cluster-enabled yes', 'tls-cluster yes', `cluster-port ${busPort}`],
    tls,
  );
  if (peer) await command(peer, 'CLUSTER', 'MEET', '127.0.0.1', node.port, busPort);
  return node;
}

async function withEnvironment<Result>(env: Record<string, string>, work: () => Promise<Result>) {
  const before = process.env;
  process.env = { ...before, ...env };
  try {
    return await work();
  } finally {
    process.env = before;
  }
}

const spend = (run_id: string, cost_cents: number, more = {}) =>
  runner.evaluate({ tool_name: 'spend', run_id, cost_cents, ...more });

async function expectLeft(run: string, cents: number) {
  const tries = await Promise.all([cents, cents + 1].map((cost) => spend(run, cost, { dry_run: true })));
  expect(tries.map(({ allowed }) => allowed)).toEqual([true, false]);
}

async function grantedCall(order: string) {
  const call = { ...PUBLISH, arguments: { order } };
  const { approval } = await runner.evaluate(call);
  const waiting = runner.waitForApproval(approval.id);
  await workspace.ok('POST', `/firewall/approvals/${approval.id}/approve`);
  expect((await waiting).state).toBe('approved');
  return { ...call, approval_id: approval.id };
}

beforeAll(async () => {
  stores = await OwnStores.open();
  tls = makeCertificates(stores.data.folder('tls'));
  const accounts = (await toolwarden(['bus', 'permissions'])).stdout;
  const passwords = Object.fromEntries(accounts.match(/\w+_PASSWORD/g).map((name) => [name, PASSWORD]));
  const head = `jetstream: { store_dir: "." }\nauthorization: { timeout: 10 }\ntls: ${JSON.stringify(natsTls())}\n`;
  nats = await stores.nats(head + accounts, passwords);

  masters = [await clusterNode()];
  masters.push(await clusterNode(masters[0]));
  for (const [half, master] of masters.entries())
    await command(master, 'CLUSTER', 'ADDSLOTSRANGE', half * 8192, half * 8192 + 8191);
  settings = {
    ...tlsFiles('NATS'),
    ...tlsFiles('REDIS'),
    ...tlsFiles('DATABASE'),
    DATABASE_URL: `${await stores.postgres(tls)}?sslmode=require`,
    REDIS_URL: `rediss+cluster://:${PASSWORD}@${masters.map(({ address }) => address).join()}`,
  };
  for (const master of masters)
    await eventually(async () =>
      expect(await command(master, 'CLUSTER', 'INFO')).toContain('cluster_state:ok'),
    );
  for (const name of SERVICES) replicas[name] = await stores.serve(name, settingsOf(name));

  const doors = { control_url: replicas.control.url, gateway_url: replicas.gateway.url };
  workspace = await Workspace.create({
    ...doors,
    operator_token: stores.keys.TOOLWARDEN_OPERATOR_TOKEN,
  } as any);
  await workspace.policy({ default_verdict: 'allow', rules: [CAP, holdRule()] });
  key = (await workspace.runner()).issued;

  // The operator fills in the ids, and has the server read its configuration again.
  const file = `nats-${nats.port}.conf`;
  const filledIn = readFileSync(`${stores.data.root}/${file}`, 'utf8')
    .replaceAll('KEY_ID', key.id)
    .replaceAll('WORKSPACE_ID', workspace.id);
  stores.data.write(file, filledIn);
  process.kill(nats.pid, 'SIGHUP');
  await eventually(() =>
    expect(readFileSync(`${stores.data.root}/logs/nats-${nats.port}.log`, 'utf8')).toContain(
      'Reloaded server',
    ),
  );

  runnerSettings = {
    ...tlsFiles('NATS'),
    TOOLWARDEN_URL: natsUrlOf('gateway-key'),
    TOOLWARDEN_KEY: key.key,
    TOOLWARDEN_NATS_INBOX_PREFIX: key.inbox_prefix,
  };
  await withEnvironment(runnerSettings, () => (runner = new Toolwarden()).evaluate({ tool_name: 'first' }));
});

afterAll(async () => {
  await runner?.close();
  await stores.close();
});

test('runners in another account ask through the import, by the SDK and the command, and are on record', async () => {
  expect(key.nats_creds).toBeNull();
  const replayed = await toolwarden(['replay', '--json', '-'], {
    env: runnerSettings,
    input: '{"tool_name":"replayed"}\n',
  });
  expect(replayed.lines()).toMatchObject([{ allowed: true }]);
  const events = await workspace.awaitEvents(2);
  expect(events.map(({ tool_name }) => tool_name)).toEqual(['first', 'replayed']);

  await eventually(async () => {
    const status = await workspace.ok('GET', '/firewall/status');
    expect(status.stream).toMatchObject({ lag: 0, anomaly_lag: 0 });
    expect(status.replicas.map(({ stores }) => Object.values(stores).every(Boolean))).toEqual(
      SERVICES.map(() => true),
    );
  });
});

test('a backtest, which has a process of its own, reaches PostgreSQL too', async () => {
  const { id } = await workspace.ok('POST', '/firewall/backtest', {
    policy: { name: 'closed', default_verdict: 'deny' },
  });
  await eventually(async () =>
    expect((await workspace.ok('GET', `/firewall/backtest/${id}`)).state).toBe('done'),
  );
});

test('a watcher in another account hears its workspace, and a grant on the cluster is spent once', async () => {
  const watcher = await connectPatiently({
    servers: nats.address,
    user: 'watch-key',
    pass: PASSWORD,
    tls: { caFile: tls.ca, certFile: tls.client.cert, keyFile: tls.client.key, host: '127.0.0.1' } as any,
  });
  try {
    const heard: string[] = [];
    watcher.subscribe(`firewall.v1.events.${workspace.id}.>`, {
      callback: (_error, message) => void heard.push(message.json<any>().type),
    });
    await watcher.flush();

    const call = await grantedCall('on the cluster');
    const decisions = await Promise.all(Array.from({ length: 8 }, () => runner.evaluate(call)));
    expect(decisions.filter(({ allowed }) => allowed)).toHaveLength(1);
    await eventually(() => expect(heard).toContain('toolwarden.approval.consumed'));
  } finally {
    await watcher.close();
  }
});

test('run state, attempts and outcomes are exact on the cluster', async () => {
  const decisions = await Promise.all(Array.from({ length: 30 }, () => spend('crowd', 10)));
  expect(decisions.filter(({ allowed }) => allowed)).toHaveLength(10);

  const first = await spend('careful', 60, { attempt_id: 'one' });
  expect(await spend('careful', 60, { attempt_id: 'one' })).toMatchObject({
    decision_id: first.decision_id,
    repeated: true,
  });
  await expectLeft('careful', 40);
  const outcome = { decision_id: first.decision_id, outcome: 'ok', cost_cents: 25 } as const;
  await runner.reportOutcome(outcome);
  await expect(runner.reportOutcome(outcome)).rejects.toMatchObject({ code: 'conflict' });
  await expectLeft('careful', 75);
});

test('no service lacked a permission', () => {
  for (const replica of Object.values(replicas))
    expect(replica.log()).not.toMatch(/NATS refused|Permissions Violation/);
});

test("when the workspace's cluster node hangs, its replica takes over with the run's spend", async () => {
  await spend('long', 30);
  const master = masters[(await command(masters[0], 'CLUSTER', 'KEYSLOT', workspace.id)) < 8192 ? 0 : 1];
  const standby = await clusterNode(master);
  const masterId = await command(master, 'CLUSTER', 'MYID');
  await eventually(() => command(standby, 'CLUSTER', 'REPLICATE', masterId));
  await eventually(async () => expect(await command(standby, 'INFO')).toContain('master_link_status:up'));
  await eventually(async () =>
    expect(await command(standby, 'CLUSTER', 'INFO')).toContain('cluster_state:ok'),
  );
  // The other master learns of the replica by gossip, and ignores a node that it does not know.
  for (const node of masters)
    await eventually(async () =>
      expect(await command(node, 'CLUSTER', 'REPLICAS', masterId)).toHaveLength(1),
    );

  process.kill(master.pid, 'SIGSTOP');
  await command(standby, 'CLUSTER', 'FAILOVER', 'TAKEOVER');
  await eventually(() => expectLeft('long', 70));
});

test('when the master under Sentinel hangs, its replica takes over with the spend and the grants', async () => {
  const master = await stores.redis(REDIS_LOGIN, tls);
  const standby = await stores.redis([...REDIS_LOGIN, `replicaof 127.0.0.1 ${master.port}`], tls);
  await eventually(async () => expect(await command(standby, 'INFO')).toContain('master_link_status:up'));
  const sentinel = await stores.redis(
    [
      `requirepass ${PASSWORD}`,
      `sentinel monitor main 127.0.0.1 ${master.port} 1`,
      `sentinel auth-pass main ${PASSWORD}`,
    ],
    tls,
  );
  const watched = {
    REDIS_URL: `rediss+sentinel://:${PASSWORD}@${sentinel.address}/main/3`,
    REDIS_SENTINEL_PASSWORD: PASSWORD,
  };
  for (const name of ['evaluation', 'approvals']) {
    await replicas[name].stop('SIGKILL');
    replicas[name] = await stores.serve(name, { ...settingsOf(name), ...watched });
  }

  await spend('watched', 45);
  const [spent, unspent] = [await grantedCall('before'), await grantedCall('after')];
  expect((await runner.evaluate(spent)).allowed).toBe(true);
  const offsetOf = async (server: Server) =>
    Number(/master_repl_offset:(\d+)/.exec(await command(server, 'INFO'))?.[1]);
  const written = await offsetOf(master);
  await eventually(async () => expect(await offsetOf(standby)).toBeGreaterThanOrEqual(written));
  expect(await command(master, 'INFO', 'keyspace')).toContain('db3:');

  process.kill(master.pid, 'SIGSTOP');
  await eventually(() => command(sentinel, 'SENTINEL', 'FAILOVER', 'main'));
  await eventually(() => expectLeft('watched', 55));
  expect((await runner.evaluate(spent)).reason_code).toBe('approval_replayed');
  expect((await runner.evaluate(unspent)).reason_code).toBe('approved');
});

describe('TLS is never given up', () => {
  const toNats = (env: object) =>
    withEnvironment({ ...settingsOf('gateway'), ...env }, async () =>
      (await Bus.connect(readBusSettings().address, 'test')).close(),
    );
  const toPostgres = (env: object) =>
    withEnvironment({ ...settings, ...env }, async () =>
      (await Database.connect('test', { timeoutMs: 5_000, onIdleError() {} })).close(),
    );
  const bySdk = (env: object) =>
    withEnvironment({ ...runnerSettings, ...env }, () => {
      const client = new Toolwarden({ retries: 0 });
      return client.evaluate({ tool_name: 't', run_id: 'r', cost_cents: 1 }).finally(() => client.close());
    });
  const UNTRUSTED = /self.signed|unable to verify/;
  const byName = (url: string) => url.replace('127.0.0.1', 'localhost');

  test("for a stranger's authority, or a certificate for another host", async () => {
    await expect(toNats({ NATS_TLS_CA_FILE: tls.otherCa })).rejects.toThrow(UNTRUSTED);
    await expect(bySdk({ NATS_TLS_CA_FILE: tls.otherCa })).rejects.toThrow(UNTRUSTED);
    await expect(toPostgres({ DATABASE_TLS_CA_FILE: tls.otherCa })).rejects.toThrow(UNTRUSTED);
    await expect(toNats({ NATS_URL: byName(natsUrlOf('toolwarden-gateway')) })).rejects.toThrow(
      /does not match/,
    );
    await expect(bySdk({ TOOLWARDEN_URL: byName(natsUrlOf('gateway-key')) })).rejects.toThrow(
      /does not match/,
    );
    await expect(toPostgres({ DATABASE_URL: byName(settings.DATABASE_URL) })).rejects.toThrow(
      /does not match/,
    );
  });

  test('for a server that offers none', async () => {
    await expect(toNats({ NATS_URL: shared.nats_url })).rejects.toThrow('it offers no TLS');
    await expect(bySdk({ TOOLWARDEN_URL: shared.nats_url })).rejects.toThrow(/cannot connect to NATS.*tls/i);
    await expect(toPostgres({ DATABASE_URL: shared.stores.DATABASE_URL })).rejects.toThrow(
      /does not support SSL/,
    );
  });

  test('for settings that are incomplete or at odds', async () => {
    await expect(toNats({ NATS_TLS_KEY_FILE: '' })).rejects.toThrow(
      'set both NATS_TLS_CERT_FILE and NATS_TLS_KEY_FILE',
    );
    await expect(toNats({ NATS_TLS_KEY_FILE: tls.server.key })).rejects.toThrow(
      'not a PEM certificate and its',
    );
    await expect(toNats({ NATS_TLS_CA_FILE: tls.server.key })).rejects.toThrow(
      'NATS_TLS_CA_FILE holds no PEM',
    );
    await expect(toNats({ NATS_TLS_CA_FILE: stores.data.write('empty', '') })).rejects.toThrow(
      'names an empty file',
    );
    await expect(toNats({ NATS_TLS_CA_FILE: `${tls.ca}.gone` })).rejects.toThrow(
      'cannot read NATS_TLS_CA_FILE',
    );
    for (const mode of ['disable', 'no-verify'])
      await expect(
        toPostgres({ DATABASE_URL: settings.DATABASE_URL.replace('require', mode) }),
      ).rejects.toThrow(`DATABASE_URL has sslmode=${mode}`);
  });

  test("for a Redis with a stranger's authority, which counts as down, and the log says why", async () => {
    const single = await stores.redis(REDIS_LOGIN, tls);
    await replicas.evaluation.stop('SIGKILL');
    const distrustful = await stores.serve('evaluation', {
      ...settingsOf('evaluation'),
      REDIS_URL: `rediss://:${PASSWORD}@${single.address}`,
      REDIS_TLS_CA_FILE: tls.otherCa,
      NODE_TLS_REJECT_UNAUTHORIZED: '0',
    });
    await expect(bySdk({})).rejects.toThrow('Redis does not answer');
    expect(distrustful.log()).toMatch(UNTRUSTED);
  });
});

test("control's second connection, to the system account, takes the same TLS; a refused request is logged", async () => {
  const { bus } = stores.data.state.secrets;
  const { listen: _ours, ...configuration } = JSON.parse(serverConfiguration(bus, ''));
  const lines = Object.entries({ ...configuration, tls: natsTls(), authorization: { timeout: 10 } }).map(
    ([name, value]) => `${name}: ${JSON.stringify(value)}`,
  );
  const { address } = await stores.nats(lines.join('\n'));
  const { creds } = await issueUser('mute', bus.authority.account_seed, { pub: { allow: ['_INBOX.>'] } });
  const control = await stores.serve('control', {
    ...settings,
    NATS_URL: `nats://${address}`,
    NATS_CREDS_FILE: stores.data.write('mute.creds', creds),
    TOOLWARDEN_BUS_AUTHORITY_FILE: stores.data.write('authority.json', JSON.stringify(bus.authority)),
  });
  const there = new Workspace({ control_url: control.url } as any, workspace.id, workspace.token);
  expect((await there.runner()).issued.nats_creds).toContain('NATS USER JWT');
  expect((await there.api('GET', '/firewall/approvals')).status).toBe(503);
  await eventually(() =>
    expect(control.log()).toContain(
      'NATS refused to let control publish to firewall.v1.internal.approvals.list',
    ),
  );
});
