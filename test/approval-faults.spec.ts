import { cpSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { StackProcess } from '@toolwarden/harness';
import { Redis } from 'ioredis';
import { PUBLISH, Publishing } from './support/approvals';
import { startReceiver } from './support/receiver';
import { allLogs, eventually, sql } from './support/stack';

const scratch = mkdtempSync(join(tmpdir(), 'toolwarden-tamper-'));
const TAMPER_FILE = join(scratch, 'tamper.json');
const READ = { tool_name: 'read', target: 'repo:demo' };

let stack: StackProcess;
let site: Publishing;

function tamper(faults: { replace?: [string, string]; loseCommitAfter?: string } = {}) {
  writeFileSync(`${TAMPER_FILE}.new`, JSON.stringify(faults));
  renameSync(`${TAMPER_FILE}.new`, TAMPER_FILE);
}

beforeAll(async () => {
  tamper();
  const NODE_OPTIONS = `${process.env.NODE_OPTIONS} --require ${JSON.stringify(resolve('test/support/tamper.cjs'))}`;
  stack = await StackProcess.launch({ env: { NODE_OPTIONS, TAMPER_FILE } });
});
afterAll(async () => {
  await stack?.destroy();
  rmSync(scratch, { recursive: true });
});
beforeEach(async () => {
  tamper();
  site = await Publishing.create({}, stack.info);
  await eventually(() => site.list());
});

const pidOf = (name: string) => stack.info.pids[name]?.[0] as number;

async function redis(...command: [string, ...string[]]) {
  const client = new Redis(stack.info.stores.REDIS_URL, { retryStrategy: () => null }).on(
    'error',
    () => undefined,
  );
  return client.call(...command).finally(() => client.disconnect());
}

/** The first answer that is a decision. */
const decided = (call: object) =>
  eventually(async () => {
    const code = await site.codeOf(call);
    expect(code).not.toBe('unavailable');
    return code;
  });

async function restart(name: string, signal: NodeJS.Signals = 'SIGKILL') {
  const pid = pidOf(name);
  process.kill(pid, signal);
  await eventually(() => expect([pid, undefined]).not.toContain(pidOf(name)));
}

describe('when Redis goes back to a snapshot from before the consumption', () => {
  async function spendAgainAfterRestore() {
    const [files, snapshot] = [
      join(stack.directory, '.toolwarden/redis'),
      mkdtempSync(join(scratch, 'snapshot-')),
    ];
    const call = await site.granted();
    const stateInRedis = () => redis('HGET', `toolwarden:grant:${call.approval_id}`, 'state');
    await eventually(async () => expect(await stateInRedis()).toBe('armed'));
    cpSync(files, snapshot, { recursive: true });

    expect(await decided(call)).toBe('approved');
    await eventually(async () => expect(await stateInRedis()).toBe('spent'));

    process.kill(pidOf('redis'), 'SIGSTOP');
    cpSync(snapshot, files, { recursive: true });
    await restart('redis');
    await eventually(async () => expect(await stateInRedis()).toBe('armed'));
    return decided(call);
  }

  test('the grant stays spent', async () => {
    expect(await spendAgainAfterRestore()).toBe('approval_replayed');
  });

  test("it would be spent twice without PostgreSQL's confirmation", async () => {
    tamper({ replace: [`id = $1 AND state = 'approved' AND`, 'id = $1 AND'] });
    expect(await spendAgainAfterRestore()).toBe('approved');
  });
});

test('when Redis is emptied, an unspent grant works once and a spent one not at all', async () => {
  const [spent, unspent] = [await site.granted({ arguments: {} }), await site.granted()];
  expect(await decided(spent)).toBe('approved');
  await redis('FLUSHALL');
  expect(await site.codeOf(spent)).toBe('approval_replayed');
  const codes = await Promise.all(Array.from({ length: 20 }, () => site.codeOf(unspent)));
  expect(codes.sort()).toEqual([...Array(19).fill('approval_replayed'), 'approved']);
});

test('when Redis is emptied all through the race, there is still one winner', async () => {
  for (let n = 0; n < 15; n++) {
    const call = await site.granted({ arguments: { n } });
    const asked = Array.from({ length: 20 }, (_, index) =>
      setTimeout(index / 2).then(() => site.codeOf(call)),
    );
    const flushes = Array.from({ length: 5 }, (_, index) =>
      setTimeout(index * 3).then(() => redis('FLUSHALL')),
    );
    const [codes] = await Promise.all([Promise.all(asked), ...flushes]);
    expect(codes.filter((code) => code !== 'approval_replayed')).toEqual(['approved']);
  }
});

test('while Redis hangs, calls are decided, held and approved, and no grant is spent or lost', async () => {
  process.kill(pidOf('redis'), 'SIGSTOP');
  let call: object;
  try {
    expect(await site.codeOf({ ...READ, attempt_id: 'one' })).toBe('rule');
    call = await site.granted();
    expect(await site.codeOf(call)).toBe('unavailable');
  } finally {
    process.kill(pidOf('redis'), 'SIGCONT');
  }
  // Redis now runs the claim that was given up on, as if its winner had died.
  expect(await decided(call)).toBe('approved');
});

test('when the reply to COMMIT is lost, only the same attempt gets the allow', async () => {
  const call = { ...(await site.granted()), attempt_id: 'one' };
  tamper({ loseCommitAfter: `state = 'consumed'` });
  expect(await site.codeOf(call)).toBe('unavailable');
  tamper();

  expect(await site.codeOf({ ...call, attempt_id: 'two' })).toBe('approval_replayed');
  const repeat = await site.runner.evaluate(call);
  expect(repeat).toMatchObject({ allowed: true, repeated: true });
  expect(await site.workspace.awaitEvents(1, 'reason_code=approved')).toMatchObject([
    { decision_id: repeat.decision_id },
  ]);
});

test("by the database's clock, the instant of expiry counts as expired, and the one before does not", async () => {
  const atOffset = async (milliseconds: number) => {
    const call = await site.granted({ arguments: { milliseconds } });
    const instant = Date.parse((await site.read(call.approval_id)).expires_at) + milliseconds;
    tamper({ replace: ['clock_timestamp()', `'${new Date(instant).toISOString()}'::timestamptz`] });
    return site.codeOf(call).finally(() => tamper());
  };
  expect([await atOffset(-1), await atOffset(0)]).toEqual(['approved', 'approval_expired']);
});

test('an approval that cannot be stored allows nothing and leaves nothing', async () => {
  tamper({ replace: ['INSERT INTO approvals_outbox', 'INSERT INTO no_such_table'] });
  expect(await site.runner.evaluate(PUBLISH)).toMatchObject({
    allowed: false,
    error: { code: 'unavailable', retryable: true },
  });
  tamper();
  expect(await site.list()).toEqual([]);
});

test('a halt that comes and goes while approvals is away still revokes the grant', async () => {
  const call = await site.granted();
  process.kill(pidOf('approvals'), 'SIGSTOP');
  const halt = await site.workspace.ok('POST', '/firewall/halts', { scope: 'workspace' });
  await site.workspace.ok('DELETE', `/firewall/halts/${halt.id}`);
  expect(await site.codeOf(READ)).toBe('rule');
  await restart('approvals');
  expect(await decided(call)).toBe('approval_revoked');
});

test('a halted grant is not spent even if nothing has closed it yet', async () => {
  const call = await site.granted();
  tamper({ replace: ['ORDER BY id LIMIT 500', 'LIMIT 0'] });
  const halt = await site.workspace.ok('POST', '/firewall/halts', { scope: 'workspace' });
  await site.workspace.ok('DELETE', `/firewall/halts/${halt.id}`);
  expect(await site.codeOf(call)).toBe('unavailable');
  tamper();
  expect(await site.codeOf(call)).toBe('approval_revoked');
});

test('a notice that was under way when its replica died is sent by the next', async () => {
  const { url, received } = await startReceiver((response, count) => count > 1 && response.end());
  await site.workspace.ok('POST', '/firewall/webhooks', { url, allow_private: true });
  await site.hold();
  await eventually(() => expect(received).toHaveLength(1));
  await restart('approvals');
  // Stands in for the 15 seconds of the dead replica's lease.
  await sql(
    stack.info.stores.DATABASE_URL,
    `UPDATE webhook_deliveries SET next_attempt_at = next_attempt_at - interval '15 s'`,
  );
  await eventually(() => expect(received).toHaveLength(2));
  expect(received[1]?.headers['webhook-id']).toBe(received[0]?.headers['webhook-id']);
});

test.each(['approvals', 'gateway'])(
  'when %s is told to stop, those who wait get an answer first',
  async (name) => {
    const id = await site.hold();
    const waiting = site.runner.poll('http', id, 200);
    await setTimeout(500);
    await restart(name, 'SIGTERM');
    expect(await waiting).toMatchObject({ id, state: 'pending' });
    expect(allLogs(stack.directory)).not.toContain('could not finish its work');
  },
);
