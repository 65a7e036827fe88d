import { setTimeout } from 'node:timers/promises';
import { metric, shared } from './support/stack';
import { Runner, Workspace } from './support/workspace';

const TIMES = 200;
// Enough at once that nearly every round reaches both evaluators.
const FAN_OUT = 6;

const fanOut = (ask: () => Promise<any>) => Promise.all(Array.from({ length: FAN_OUT }, ask));

/** Keeps reads in flight on both evaluators, so that a call could be tempted to share an older one. */
async function underTraffic(runner: Runner, work: () => Promise<void>) {
  let busy = true;
  const traffic = fanOut(async () => {
    for (let sent = 0; busy && sent < 50_000; sent++)
      await runner.evaluate({ tool_name: 'noise', dry_run: true });
  });
  await work().finally(() => (busy = false));
  await traffic;
}

test(`a policy edit binds the very next call on both evaluators, ${TIMES} times in a row`, async () => {
  const workspace = await Workspace.create();
  const { id } = await workspace.policy({ name: 'p' });
  const runner = await workspace.runner();
  const served = () =>
    metric(shared.evaluation_urls, 'toolwarden_decisions_total{verdict="deny",reason_code="default_verdict"');
  const before = await served();

  await underTraffic(runner, async () => {
    for (let round = 0; round < TIMES; round++) {
      const verdict = round % 2 === 0 ? 'deny' : 'allow';
      const { revision } = await workspace.ok('PUT', `/firewall/policies/${id}`, {
        name: 'p',
        is_default: true,
        default_verdict: verdict,
      });
      for (const decision of await fanOut(() => runner.evaluate({ tool_name: 't' }))) {
        expect(decision).toMatchObject({ verdict, policy: { revision } });
      }
    }
  });

  const gains = (await served()).map((count = 0, index) => count - (before[index] ?? 0));
  expect(gains).toHaveLength(2);
  expect(Math.min(...gains)).toBeGreaterThan(TIMES / 2);
});

test(`a revoked key is refused on the very next call, ${TIMES} times in a row`, async () => {
  const workspace = await Workspace.create();
  const carrier = await workspace.runner();

  await underTraffic(carrier, async () => {
    for (let round = 0; round < TIMES; round++) {
      const { id, key } = await workspace.ok('POST', '/keys', { name: `key ${round}` });
      const ask = () =>
        carrier.evaluate({ tool_name: 't' }, round % 4 === 0 ? 'http' : 'nats', {
          Authorization: `Bearer ${key}`,
        });
      for (const decision of await fanOut(ask)) expect(decision.allowed).toBe(true);
      await workspace.ok('DELETE', `/keys/${id}`);
      for (const reply of await fanOut(ask))
        expect(reply.error).toMatchObject({ code: 'unauthenticated', message: 'the key was revoked' });
    }
  });
});

test('a key stops working when it expires', async () => {
  const workspace = await Workspace.create();
  const expiry = Date.now() + 3_000;
  const runner = await workspace.runner({ expires_at: new Date(expiry).toISOString() });
  expect((await runner.evaluate({ tool_name: 't' }, 'http')).allowed).toBe(true);
  await setTimeout(expiry - Date.now() + 10);
  expect((await runner.evaluate({ tool_name: 't' }, 'http')).error.message).toBe('the key has expired');
});
