import { randomUUID } from 'node:crypto';
import { GENESIS, Signer } from '@toolwarden/chain';
import { copyRows, Database } from '@toolwarden/database';
import { refuseMissingKey } from '../apps/audit/src/checkpoints/key-check';
import { EventSearch } from '../apps/audit/src/events/event-search';
import { CallRecords } from '../apps/audit/src/events/call-records';
import { batchesOf } from '../apps/audit/src/storage/entry-batches';
import { Selection } from '../apps/audit/src/storage/selection';
import { stretchesOf } from '../apps/audit/src/storage/spans';
import { putOnStream } from './support/chain';
import { serve } from './support/service-process';
import { shared } from './support/stack';
import { Workspace } from './support/workspace';

const connect = (timeoutMs: number) => Database.connect('test', { timeoutMs, onIdleError: () => undefined });
let database: Database;

beforeAll(async () => {
  process.env.DATABASE_URL = shared.stores.DATABASE_URL;
  database = await connect(30_000);
});
afterAll(() => database.close());

test.each([
  ['the server', '', 'timeout'],
  ['only the client', 'SET LOCAL statement_timeout = 0', 'Query read timeout'],
])('a COPY behind a lock fails when %s gives up, and the next one works', async (_who, setting, message) => {
  const [hasty, table] = [await connect(1_000), `copied_${randomUUID().slice(0, 8)}`];
  await database.manager.query(`CREATE TABLE ${table} (word text)`);
  const copy = (word: string) =>
    hasty.transaction(async (manager) => {
      await manager.query(setting || 'SELECT');
      await copyRows(manager, table, ['word'], [[word]]);
    });
  await database.transaction(async (manager) => {
    await manager.query(`LOCK TABLE ${table} IN SHARE MODE`);
    await expect(copy('late')).rejects.toThrow(message);
  });
  await copy('next');
  expect(await database.manager.query(`SELECT word FROM ${table}`)).toEqual([{ word: 'next' }]);
  await database.manager.query(`DROP TABLE ${table}`);
  await hasty.close();
});

test('searches, traces and batches read no more bytes than they can use', async () => {
  const workspace = await Workspace.create();
  const runner = await workspace.runner();
  for (const tool_name of ['a', 'b']) await runner.evaluate({ tool_name });
  const decisions = await workspace.awaitEvents(2);
  const sequels = [...decisions, ...decisions].map(({ decision_id, workspace_id, at }) =>
    JSON.stringify({
      type: 'guardrail',
      id: randomUUID(),
      workspace_id,
      at,
      decision_id,
      more: 'x'.repeat(10_000),
    }),
  );
  // One by one, so that each has a block of its own.
  for (const [place, sequel] of sequels.entries()) {
    await putOnStream(workspace, [sequel]);
    await workspace.awaitEvents(place + 1, 'type=guardrail');
  }
  const seqs = (await workspace.awaitEvents(4, 'type=guardrail')).map(({ seq }) => seq);

  const bus: any = { maxPayload: 28_000 };
  const search = new EventSearch(database, bus);
  const selection = Selection.of({ type: 'guardrail' });
  const found = await search.find(workspace.id, { isNewestFirst: true }, 100, selection);
  expect([found.events.map(({ seq }) => seq), found.isCut]).toEqual([seqs.slice(1).reverse(), true]);
  expect(await new CallRecords(search, bus).page(workspace.id, { limit: 100 })).toMatchObject({
    items: [{ tool_name: 'a', guardrails: [{}, {}] }],
    next_cursor: String(decisions[0].seq),
  });

  const { value: stretch } = await stretchesOf(database.manager, workspace.id, {}).next();
  const query = { workspaceId: workspace.id, selection, bytes: 15_000 };
  const { value: batch } = await batchesOf(database.manager, stretch, query).next();
  expect([batch.rows.map(({ seq }) => seq), batch.through]).toEqual([seqs.slice(0, 2), seqs[1]]);
});

test('a key that signed the record is missed, and one that signed a single head is not', async () => {
  const [current, earlier] = [new Signer('ab'.repeat(32)), new Signer('cd'.repeat(32))];
  await database.transaction(async (manager) => {
    for (const table of ['chains', 'checkpoints'])
      await manager.query(
        `CREATE TEMPORARY TABLE ${table} (LIKE ${table} INCLUDING DEFAULTS) ON COMMIT DROP`,
      );
    const addHead = (signer: Signer, id = randomUUID()) =>
      manager.query('INSERT INTO chains (workspace_id, head) VALUES ($1, $2)', [
        id,
        JSON.stringify(signer.sign('head', id, GENESIS, 0)),
      ]);

    await addHead(earlier);
    await expect(refuseMissingKey(manager, current.publicKeys)).resolves.toBeUndefined();
    await Promise.all([addHead(earlier), addHead(current)]);
    await expect(refuseMissingKey(manager, current.publicKeys)).rejects.toThrow(earlier.publicKeys[0]);
    await expect(
      refuseMissingKey(manager, [...current.publicKeys, ...earlier.publicKeys]),
    ).resolves.toBeUndefined();
  });
});

test('audit does not start with the wrong key, and names the right one', async () => {
  for (const workspace of [await Workspace.create(), await Workspace.create()])
    await workspace.awaitEvents(2, '');
  const [right] = new Signer(shared.stores.TOOLWARDEN_AUDIT_KEY).publicKeys;
  await expect(serve('audit', { ...shared.stores, TOOLWARDEN_AUDIT_KEY: 'ef'.repeat(32) })).rejects.toThrow(
    `the record is signed by ${right}, which this service was not given`,
  );
});
