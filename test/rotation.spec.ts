import { randomBytes, randomUUID } from 'node:crypto';
import { Signer } from '@toolwarden/chain';
import { Toolwarden } from '@toolwarden/sdk';
import { keyIdOf, Sealer } from '@toolwarden/sealing';
import { toolwarden } from './support/cli';
import { textOf } from './support/mcp';
import { call } from './support/model-replies';
import { OwnStores } from './support/own-stores';
import { PROVIDER_KEY, startRelay } from './support/relay';
import { HOLD_PUBLISH, startSite } from './support/site';
import { eventually, sql } from './support/stack';
import { http, Workspace } from './support/workspace';

const newKey = () => randomBytes(32).toString('hex');
const sealerOf = (key: string) => new Sealer([Buffer.from(key, 'hex')], 'KEY');
const idOf = (key: string) => keyIdOf(sealerOf(key).seal('anywhere', {}));
const [older, newer] = [1, 2].map(() => ({ approvals: newKey(), gateway: newKey(), audit: newKey() })) as [
  any,
  any,
];

let stores: OwnStores, settings: Record<string, string>;
const stack: any = {};

const query = (text: string, values?: unknown[]) => sql(settings.DATABASE_URL, text, values);

async function sealingReplica(service: 'approvals' | 'gateway', ...sets: any[]) {
  const keys = sets.map((set) => set[service]).join();
  const replica = await stores.serve(service, {
    ...settings,
    [`TOOLWARDEN_${service.toUpperCase()}_KEY`]: keys,
  });
  if (service === 'gateway') stack.gateway_url = replica.url;
  return replica;
}
const bothWith = (...sets: any[]) =>
  Promise.all([sealingReplica('approvals', ...sets), sealingReplica('gateway', ...sets)]);
const stopAll = (replicas: any[]) => Promise.all(replicas.map((replica) => replica.stop('SIGKILL')));

function sealing(command: string) {
  const env = { TOOLWARDEN_CONTROL_URL: stack.control_url, TOOLWARDEN_OPERATOR_TOKEN: stack.operator_token };
  return toolwarden(['sealing', command, '--json'], { env });
}
const statesIn = ({ lines }: any) =>
  Object.fromEntries(lines().map(({ key_id, state }: any) => [key_id, state]));

/** From the schema, so that a sealed column that is added and not swept fails this test. */
async function keysByColumn() {
  const columns = await query(`
    SELECT table_name, column_name FROM information_schema.columns
    WHERE table_schema = 'public' AND column_name LIKE 'sealed%'`);
  const found = columns.map(
    ({ table_name: table, column_name: column }) =>
      `SELECT '${table}.${column}' AS name, string_agg(DISTINCT encode(substring(${column} FROM 2 FOR 4), 'hex'), ',') AS ids FROM ${table}`,
  );
  return query(found.join(' UNION ALL '));
}

function oweAnswers(workspace: Workspace, sealed: Buffer, count: number) {
  return query(
    `INSERT INTO unanswered_calls (id, workspace_id, thread_digest, sealed_answers, expires_at)
     SELECT gen_random_uuid(), $1, 'thread', $2, now() + interval '1 day' FROM generate_series(1, $3) RETURNING id`,
    [workspace.id, sealed, count],
  );
}

beforeAll(async () => {
  stores = await OwnStores.open();
  const [nats, redis] = [await stores.nats('jetstream: { store_dir: "." }'), await stores.redis()];
  settings = {
    NATS_URL: nats.address,
    REDIS_URL: `redis://${redis.address}`,
    DATABASE_URL: await stores.postgres(),
  };
  const [control] = await Promise.all(['control', 'evaluation'].map((name) => stores.serve(name, settings)));
  Object.assign(stack, { control_url: control.url, operator_token: stores.keys.TOOLWARDEN_OPERATOR_TOKEN });
});
afterAll(() => stores.close());

test('once all is sealed anew, the old sealing keys can go, and everything still opens', async () => {
  const first = await bothWith(older, newer);
  const bearer = { auth_mode: 'bearer', auth_json: { token: 'token-of-the-site' } };
  const site = await startSite({ stack, action: bearer });
  const { workspace } = site;
  await site.run();
  const server = await site.gateway.add('docs', { tools: { read: {} } }, bearer);
  const webhook = await workspace.ok('POST', '/firewall/webhooks', {
    name: 'chat',
    url: site.host.url,
    allow_private: true,
    enabled: false,
  });
  const relay = await startRelay({
    stack,
    policy: { rules: [{ ...HOLD_PUBLISH, tool_name_glob: 'refund' }] },
  });
  relay.provider.says = ['kept for later', call('refund', { order: 'A-17' })];
  const [approvalId] = (await (await relay.post('messages')).json()).error.metadata.approval_ids;
  const answers = (key: string, thread = 'thread') => sealerOf(key).seal(`the answers owed to ${thread}`, []);
  await oweAnswers(workspace, answers(older.gateway), 40);
  for (const { name, ids } of await keysByColumn())
    expect([name, ids]).toEqual([
      name,
      idOf(/approvals|webhooks/.test(name) ? older.approvals : older.gateway),
    ]);

  const second = await bothWith(newer, older);
  const tooSoon = await sealing('reseal');
  expect(tooSoon).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('must all have the same first key'),
  });
  await stopAll(first);

  // More than one step holds, one value that is in the wrong place, and a sweep that was cut off.
  await oweAnswers(workspace, answers(newer.gateway), 2_000);
  const [misplaced] = await oweAnswers(workspace, answers(older.gateway, 'another'), 1);
  const step = (reseal_with: string) =>
    http('POST', `${stack.control_url}/api/sealing/sweep`, stack.operator_token, {
      tables_of: 'control',
      reseal_with,
    });
  expect((await step(idOf(older.approvals))).status).toBe(409);
  expect((await step(idOf(newer.gateway))).body).toMatchObject({ resealed: 1, next_cursor: '1' });

  const resealed = await sealing('reseal');
  expect(resealed).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`${misplaced.id} does not open`),
  });
  expect(resealed.lines()).toContainEqual(
    expect.objectContaining({ key_id: idOf(older.gateway), state: 'needed', values: 1 }),
  );
  await query('DELETE FROM unanswered_calls WHERE id = $1', [misplaced.id]);
  const status = await sealing('status');
  expect([status.code, statesIn(status)]).toEqual([
    0,
    {
      [idOf(newer.approvals)]: 'sealing',
      [idOf(older.approvals)]: 'unused',
      [idOf(newer.gateway)]: 'sealing',
      [idOf(older.gateway)]: 'unused',
    },
  ]);
  // Those, an operation's result, an artifact, a held reply and four credentials.
  expect(status.lines()).toContainEqual(
    expect.objectContaining({ key_id: idOf(newer.gateway), values: 2_040 + 7 }),
  );
  for (const { name, ids } of await keysByColumn())
    expect([name, ids]).toEqual([
      name,
      idOf(/approvals|webhooks/.test(name) ? newer.approvals : newer.gateway),
    ]);

  await stopAll(second);
  await bothWith(newer);
  expect(await site.run()).toMatchObject({ repeated: true, result: { body: 'live' } });
  await site.run({ operation_id: randomUUID() });
  expect(site.host.received.at(-1)).toMatchObject({
    body: '<h1>Docs</h1>',
    headers: { authorization: 'Bearer token-of-the-site' },
  });
  const client = await site.gateway.connect();
  expect(
    textOf(
      await client.callTool({
        name: (await client.listTools()).tools.find(({ name }) => name.includes('read')).name,
        arguments: { page: 7 },
      }),
    ),
  ).toContain('7');
  expect(server.requests.at(-1).headers.authorization).toBe('Bearer token-of-the-site');
  await workspace.ok('PATCH', `/firewall/webhooks/${webhook.id}`, { name: 'renamed' });
  expect(JSON.stringify(await relay.workspace.ok('GET', `/firewall/approvals/${approvalId}`))).toContain(
    'A-17',
  );
  await relay.review('approve', approvalId);
  expect(
    await (await relay.post('messages', undefined, { 'x-firewall-approval': approvalId })).text(),
  ).toContain('kept for later');
  relay.provider.says = ['Hello'];
  await relay.post('chat');
  expect(relay.provider.asked.at(-1).headers.authorization).toBe(`Bearer ${PROVIDER_KEY}`);

  await oweAnswers(workspace, answers(older.gateway), 1);
  const lost = await sealing('status');
  expect([lost.code, statesIn(lost)[idOf(older.gateway)]]).toEqual([1, 'missing']);
});

test("replicas that sign with different keys go on with each other's chain, if each knows the other's", async () => {
  const [oldPublic, newPublic] = [older, newer].map(({ audit }) => new Signer(audit).publicKeys[0]) as [
    string,
    string,
  ];
  const audit = (key: string, others = '') =>
    stores.serve('audit', { ...settings, TOOLWARDEN_AUDIT_KEY: key, TOOLWARDEN_AUDIT_PUBLIC_KEYS: others });
  const [before] = await Promise.all([audit(older.audit, newPublic), audit(newer.audit, oldPublic)]);
  const workspace = await Workspace.create(stack);
  const runner = new Toolwarden({
    url: `nats://${settings.NATS_URL}`,
    key: (await workspace.runner()).issued.key,
  });

  let calls = 0;
  async function signerOfNextCall(): Promise<string> {
    const { decision_id } = await runner.evaluate({ tool_name: `call${++calls}` });
    await workspace.awaitEvents(1, `decision_id=${decision_id}`);
    const [{ head }] = await query('SELECT head FROM chains WHERE workspace_id = $1', [workspace.id]);
    return JSON.parse(head).public_key;
  }
  const turns = [await signerOfNextCall()];
  await eventually(async () => {
    const signer = await signerOfNextCall();
    if (signer !== turns.at(-1)) turns.push(signer);
    expect(turns.length).toBeGreaterThanOrEqual(3);
  });
  await before.stop();
  expect(await signerOfNextCall()).toBe(newPublic);
  await runner.close();

  const keyFile = stores.data.write('audit.pub', `${oldPublic}\n${newPublic}\n`);
  const verified = await toolwarden(['audit', 'verify', '--json', '--public-key', keyFile], {
    env: workspace.env,
  });
  expect(verified.lines()).toMatchObject([{ ok: true, keys_trusted: true }]);
  expect(await workspace.ok('GET', '/firewall/audit/checkpoint')).not.toHaveProperty('breaks');
});
