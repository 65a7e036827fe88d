import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { issueUser } from '@toolwarden/bus';
import { SERVICES, SUBJECTS } from '@toolwarden/contracts';
import { credsAuthenticator, headers, type NatsConnection } from 'nats';
import { serve } from './support/service-process';
import { connectAsService, connectPatiently, eventually, shared, sharedDirectory } from './support/stack';
import { Runner, Workspace } from './support/workspace';

let service: NatsConnection;
beforeAll(async () => void (service = await connectAsService(shared)));
afterAll(() => service.close());

async function listen(connection: NatsConnection, subject: string) {
  const heard = { messages: [] as string[], errors: [] as string[] };
  connection.subscribe(subject, {
    callback: (error, message) =>
      void (error ? heard.errors.push(error.message) : heard.messages.push(message.string())),
  });
  await connection.flush();
  return heard;
}

test("a runner cannot read another's replies or requests", async () => {
  const workspace = await Workspace.create();
  const [victim, curious] = [await workspace.runner(), await workspace.runner()];
  const replies = `${victim.issued.inbox_prefix}.>`;
  const subjects = [replies, '_INBOX.>', '_INBOX.*.>', 'firewall.v1.evaluate', 'firewall.v1.record.>', '>'];
  const attempts = await Promise.all(
    subjects.map(async (subject) => listen(await curious.connection(), subject)),
  );
  const unrestricted = await listen(service, replies);

  await victim.evaluate({ tool_name: 't' });

  // With wider credentials the same subscription does hear it.
  await eventually(() => expect(unrestricted.messages).toHaveLength(1));
  await (await curious.connection()).flush();
  for (const heard of attempts)
    expect(heard).toEqual({ messages: [], errors: [expect.stringContaining('Permissions Violation')] });
});

test('a runner can publish only to the subjects that declare agents as their caller', async () => {
  const workspace = await Workspace.create();
  const [runner, other] = [await workspace.runner(), await workspace.runner()];
  const connection = await runner.connection();
  const outcomeOf = (subject: string) =>
    connection.request(subject, '{}', { timeout: 10_000 }).then(
      () => 'answered',
      (error) => error.code,
    );

  for (const [subject, { caller }] of Object.entries(SUBJECTS)) {
    expect([subject, await outcomeOf(`firewall.v1.${subject}`)]).toEqual([
      subject,
      caller === 'agent' ? 'answered' : 'PERMISSIONS_VIOLATION',
    ]);
  }
  for (const subject of [
    `firewall.v1.record.${workspace.id}`,
    `firewall.v1.events.${workspace.id}.anomaly.rate_spike`,
    `${other.issued.inbox_prefix}.x`,
    '$JS.API.STREAM.INFO.TOOLWARDEN_RECORD',
  ]) {
    expect([subject, await outcomeOf(subject)]).toEqual([subject, 'PERMISSIONS_VIOLATION']);
  }
});

test("a runner cannot have a service's reply published outside an inbox", async () => {
  const workspace = await Workspace.create();
  const runner = await workspace.runner();
  const connection = await runner.connection();
  const reply = `firewall.v1.record.1024.${workspace.id}`;
  const onRecordSubject = await listen(service, `firewall.v1.record.*.${workspace.id}`);
  const fields = headers();
  fields.set('Authorization', `Bearer ${runner.issued.key}`);

  for (let sent = 0; sent < 10; sent++)
    connection.publish('firewall.v1.evaluate', '{"tool_name":"aimed"}', { reply, headers: fields });
  for (let sent = 0; sent < 10; sent++) await runner.evaluate({ tool_name: 'honest' });

  expect((await workspace.awaitEvents(10)).map(({ tool_name }) => tool_name)).not.toContain('aimed');
  await service.flush();
  const lines = onRecordSubject.messages
    .flatMap((message) => message.split('\n'))
    .map((line) => JSON.parse(line));
  expect(lines.filter(({ type }) => type === 'decision')).toHaveLength(10);
  expect(lines.filter(({ type }) => type === undefined)).toEqual([]);
});

test("a watch key hears its own workspace's events only, and a gateway key none", async () => {
  const [mine, theirs] = [await Workspace.create(), await Workspace.create()];
  const [watcher, runner] = [await mine.runner({ scope: 'watch' }), await mine.runner()];
  const eventsOf = (workspace: Workspace) => `firewall.v1.events.${workspace.id}.>`;
  const own = await listen(await watcher.connection(), eventsOf(mine));
  const refused = [
    await listen(await watcher.connection(), eventsOf(theirs)),
    await listen(await runner.connection(), eventsOf(mine)),
  ];

  service.publish(`firewall.v1.events.${mine.id}.anomaly.test`, 'hello');
  await eventually(() => expect(own.messages).toEqual(['hello']));
  for (const heard of refused) expect(heard.errors).toHaveLength(1);
});

test('revoking a key tells its runner why, then ends its connection for good, and disturbs no other', async () => {
  const workspace = await Workspace.create();
  const [revoked, bystander] = [await workspace.runner(), await workspace.runner()];
  const connection = await revoked.connection();

  await workspace.ok('DELETE', `/keys/${revoked.issued.id}`);
  expect((await revoked.evaluate({ tool_name: 't' })).error.message).toBe('the key was revoked');

  for (let sent = 0; !connection.isClosed() && sent < 50_000; sent++)
    expect((await bystander.evaluate({ tool_name: 't' })).allowed).toBe(true);
  expect(connection.isClosed()).toBe(true);
  await expect(new Runner(shared, revoked.issued).connection()).rejects.toThrow(/Authorization/);
});

const credentialsOf = (name: string) => join(sharedDirectory, `.toolwarden/${name}.creds`);

test('each service is refused what is not its job', async () => {
  // Aimed at nothing that exists, or sent without a reply subject, so that what is let through does no harm.
  const mayPublish = {
    'firewall.v1.internal.approvals.review': ['control'],
    'firewall.v1.internal.admit': ['evaluation'],
    'firewall.v1.internal.export.read': ['control'],
    'firewall.v1.internal.credentials.seal': ['control'],
    'firewall.v1.events.none.approval.approved': ['approvals'],
    '$JS.API.STREAM.MSG.GET.TOOLWARDEN_RECORD': ['audit', 'anomaly'],
    '$JS.API.STREAM.UPDATE.TOOLWARDEN_RECORD': ['audit', 'evaluation'],
    '$JS.API.CONSUMER.DURABLE.CREATE.TOOLWARDEN_RECORD.audit': ['audit', 'evaluation'],
    '$JS.API.STREAM.MSG.DELETE.TOOLWARDEN_RECORD': ['audit'],
    '$JS.API.STREAM.PURGE.TOOLWARDEN_RECORD': [],
    '$JS.API.STREAM.DELETE.TOOLWARDEN_RECORD': [],
    '$JS.API.CONSUMER.CREATE.TOOLWARDEN_RECORD.another': [],
    '$JS.API.CONSUMER.MSG.NEXT.TOOLWARDEN_RECORD.audit': ['audit'],
    '$JS.ACK.TOOLWARDEN_RECORD.audit.0': ['audit'],
  };
  const mayHear = {
    'firewall.v1.internal.hints.mcp': ['gateway'],
    '_INBOX.toolwarden-control.>': ['control'],
    'firewall.v1.internal.admit': ['approvals'],
    'firewall.v1.record.>': [],
    '_INBOX.>': [],
  };

  for (const name of SERVICES) {
    const connection = await connectPatiently({
      servers: shared.nats_url,
      authenticator: credsAuthenticator(readFileSync(credentialsOf(name))),
    });
    const refused: string[] = [];
    void (async () => {
      for await (const { permissionContext } of connection.status())
        if (permissionContext) refused.push(permissionContext.subject);
    })();
    for (const subject of Object.keys(mayPublish)) connection.publish(subject, '');
    for (const subject of Object.keys(mayHear)) connection.subscribe(subject);
    await connection.flush();

    const others = [...Object.entries(mayPublish), ...Object.entries(mayHear)]
      .filter(([, services]: [string, string[]]) => !services.includes(name))
      .map(([subject]) => subject);
    await eventually(() => expect([name, refused]).toEqual([name, others]), 5_000);
    await connection.close();
  }
});

test('a service that may not hear its subjects says so, and ends', async () => {
  const authority = JSON.parse(readFileSync(join(sharedDirectory, '.toolwarden/bus-authority.json'), 'utf8'));
  const { creds } = await issueUser('deaf', authority.account_seed, { sub: { allow: ['_INBOX.>'] } });
  writeFileSync(credentialsOf('deaf'), creds);
  await expect(
    serve('gateway', { ...shared.stores, NATS_CREDS_FILE: credentialsOf('deaf') }),
  ).rejects.toThrow(
    /NATS refused to let gateway subscribe to firewall.v1.internal.*toolwarden bus permissions/,
  );
});

test('a client that is slow to log in, as a service is that starts with little CPU, is waited for', async () => {
  const logIn = credsAuthenticator(readFileSync(shared.stores.NATS_CREDS_FILE));
  const connection = await connectPatiently({
    servers: shared.nats_url,
    authenticator(nonce) {
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2_500);
      return logIn(nonce);
    },
  });
  await expect(connection.flush()).resolves.toBeUndefined();
  await connection.close();
});
