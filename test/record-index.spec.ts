import { randomUUID } from 'node:crypto';
import { Signer } from '@toolwarden/chain';
import { Database } from '@toolwarden/database';
import fc from 'fast-check';
import { v7 as timeOrderedUuid } from 'uuid';
import { Heads } from '../apps/audit/src/checkpoints/heads';
import { EventSearch } from '../apps/audit/src/events/event-search';
import { ChainWriter } from '../apps/audit/src/ingest/chain-writer';
import { readEvent } from '../apps/audit/src/ingest/incoming-event';
import { RollUpSearch } from '../apps/audit/src/roll-ups/roll-up-search';
import { Roller } from '../apps/audit/src/roll-ups/roller';
import { Partitions } from '../apps/audit/src/storage/partitions';
import { markOf } from '../apps/audit/src/storage/terms';
import { shared } from './support/stack';

const START = Date.now() - 60_000;
// Single events, ordinary portions, and some with so many labels that they share keys.
const PORTIONS = [...Array(40).fill(1), 700, 3, 65, ...Array(30).fill(2), 4_000, 1, 130];
const TWINS = ['plumless', 'buckeroo'];

const workspace_id = randomUUID();
const bus: any = { maxPayload: 2 ** 20 };
let database: Database, writer: ChainWriter, search: EventSearch;
const stored: any[] = [];

const append = (events: any[]) =>
  writer.append(
    events.map((event) => readEvent(event.workspace_id, Buffer.from(JSON.stringify(event))) as any),
  );

function callOf(index: number, [tool, verdict, run]: number[] | any) {
  const id = timeOrderedUuid({ msecs: START + index });
  const shared = { workspace_id, at: new Date(START + index).toISOString(), decision_id: `${id}-tag` };
  const decision = {
    ...{ ...shared, id, type: 'decision', stage: 'mcp', key_id: 'key', cost_cents: 1 },
    tool_name: index % 1_000 < 2 ? TWINS[index % 2] : `tool ${tool % 5}`,
    verdict: verdict % 50 === 0 ? 'audit' : verdict % 2 ? 'allow' : 'deny',
    subject: index < 30 ? 'early' : 'late',
    request_id: `request ${index}`,
    run_id: `run ${Math.floor(index / 8) + (run % 3)}`,
    exception: index % 97 === 0 ? {} : undefined,
  };
  return [decision, { ...shared, id: randomUUID(), type: 'outcome', outcome: 'error', cost_cents: 3 }];
}

beforeAll(async () => {
  process.env.DATABASE_URL = shared.stores.DATABASE_URL;
  database = await Database.connect('test', { timeoutMs: 30_000, onIdleError: () => undefined });
  const signer = new Signer(shared.stores.TOOLWARDEN_AUDIT_KEY);
  writer = new ChainWriter(database, new Heads(signer), new Partitions(database), signer);
  search = new EventSearch(database, bus);

  const dice = fc.sample(fc.noBias(fc.array(fc.nat(), { minLength: 3, maxLength: 3 })), {
    seed: 1,
    numRuns: 4_000,
  });
  const calls = dice.map((throws, index) => callOf(index, throws));
  // A third have an outcome, which comes long before or after its decision.
  const outcomeAt = (index: number) => (index % 3 === 0 ? [calls[(index * 7 + 1) % calls.length]?.[1]] : []);
  const events = calls.flatMap(([decision], index) => [decision, ...outcomeAt(index)]);
  for (const size of PORTIONS) {
    const portion = events.splice(0, size);
    await append(portion);
    stored.push(...portion);
  }
});
afterAll(() => database.close());

const fieldOf = (field: string) => fc.nat().map((place) => stored[place % stored.length][field] ?? 'none');
const filters = fc.record(
  {
    type: fieldOf('type'),
    tool_name: fc.oneof(fieldOf('tool_name'), fc.constantFrom(...TWINS)),
    verdict: fc.constantFrom('allow', 'deny', 'audit'),
    subject: fc.constantFrom('early', 'late'),
    request_id: fieldOf('request_id'),
    decision_id: fieldOf('decision_id'),
    run_id: fieldOf('run_id'),
    exception: fc.constantFrom('true', 'false'),
    from: fieldOf('at'),
    to: fieldOf('at'),
  },
  { requiredKeys: [] },
);
const someFilters = filters
  .chain((all) => fc.subarray(Object.entries(all), { maxLength: Math.min(3, Object.keys(all).length) }))
  .map((some): any => Object.fromEntries(some));

const matches =
  ({ from = '', to = '9', exception, ...named }: any) =>
  (event: any) =>
    event.at >= from &&
    event.at < to &&
    (!exception || exception === String(!!event.exception)) &&
    Object.entries(named).every(([field, value]) => event[field] === value);

async function firstPages(read: (cursor?: string) => Promise<any>) {
  const first = await read();
  return [...first.items, ...(first.next_cursor ? (await read(first.next_cursor)).items : [])];
}

test('a search finds what a walk through all events finds, in either order and across pages', async () => {
  expect(markOf('plumless')).toBe(markOf('buckeroo'));
  const orders = fc.constantFrom('newest', 'oldest');
  await fc.assert(
    fc.asyncProperty(
      fc.noBias(someFilters),
      orders,
      fc.constantFrom(1, 30, 400),
      async (given, order, limit) => {
        const all = stored.filter(matches(given)).map(({ id }) => id);
        const found = await firstPages((cursor) =>
          search.page(workspace_id, { ...given, order, limit, cursor }),
        );
        expect(found.map(({ id }) => id)).toEqual(
          (order === 'newest' ? all.reverse() : all).slice(0, 2 * limit),
        );
      },
    ),
    { seed: 2, numRuns: 120 },
  );
});

test('roll-ups are the sums of their runs, and filters choose those with a matching event', async () => {
  const rollUps = new RollUpSearch(database, new Roller(database, {} as any), search, bus);
  const decisions = new Map(stored.filter(({ run_id }) => run_id).map((event) => [event.decision_id, event]));
  const runs = new Map<string, any>();
  stored.forEach((event, place) => {
    const decision = decisions.get(event.decision_id);
    if (!decision) return;
    const run = runs.get(decision.run_id) ?? { run_id: decision.run_id, calls: 0, errors: 0, cost_cents: 0 };
    const estimate = decision.verdict === 'deny' ? 0 : 1;
    run[event === decision ? 'calls' : 'errors']++;
    run.cost_cents += event === decision ? estimate : 3 - estimate;
    runs.set(run.run_id, Object.defineProperty(run, 'last', { value: place, configurable: true }));
  });
  const newestFirst = [...runs.values()].sort((left, right) => right.last - left.last);

  await fc.assert(
    fc.asyncProperty(fc.noBias(someFilters), async ({ from: _from, to: _to, ...given }) => {
      const named = new Set(stored.filter(matches(given)).map(({ run_id }) => run_id));
      const found = await firstPages((cursor) =>
        rollUps.runs(workspace_id, { ...given, group_by: 'run', limit: 150, cursor }),
      );
      expect(found).toMatchObject(newestFirst.filter(({ run_id }) => named.has(run_id)).slice(0, 300));
    }),
    { seed: 3, numRuns: 25 },
  );
});

test('known events are dropped, and one whose id only shares a mark with a known one is kept', async () => {
  expect(await append(stored.filter((_event, place) => place % 5 === 0))).toEqual([]);

  const idsByMark = new Map<number, string>();
  let twins: string[] | undefined;
  for (let number = 1; !twins; number++) {
    const [high, low] = [number, (number * 2_654_435_761) % 2 ** 48].map((part) => part.toString(16));
    const id = `${high?.padStart(8, '0')}-0000-4000-8000-${low?.padStart(12, '0')}`;
    const other = idsByMark.get(markOf(id));
    if (other) twins = [other, id];
    idsByMark.set(markOf(id), id);
  }
  const elsewhere = { workspace_id: randomUUID(), type: 'change', at: new Date().toISOString() };
  for (const id of twins) expect(await append([{ ...elsewhere, id }])).toHaveLength(1);
  expect(await append(twins.map((id) => ({ ...elsewhere, id })))).toEqual([]);
});
