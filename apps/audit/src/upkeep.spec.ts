import { GENESIS, Signer } from '@toolwarden/chain';
import { log } from '@toolwarden/telemetry';
import { Publisher } from './checkpoints/publisher';
import { portionsOf } from './ingest/portions';
import { Retention } from './retention/retention';
import { Roller } from './roll-ups/roller';
import { Pacer } from './studies/pacer';
import { deliverable } from './studies/study-runner';

log.level = 'silent';
const none: any = {};
const answering = (...answers: unknown[]): any => ({ query: async () => answers.shift() ?? [] });
const failingOnce = () => jest.fn().mockRejectedValueOnce(new Error('no')).mockResolvedValue(undefined);

test('a portion is bounded in events and in size, and an event above that stands alone', () => {
  const sizesOf = (count: number, body: string) =>
    [...portionsOf(Array(count).fill({ body }), { events: 2_000, bytes: 5_000 })].map(({ length }) => length);
  expect(sizesOf(4_001, '{}')).toEqual([2_000, 2_000, 1]);
  expect(sizesOf(5, 'x'.repeat(2_500))).toEqual([2, 2, 1]);
  expect(sizesOf(2, 'x'.repeat(5_001))).toEqual([1, 1]);
});

describe("one workspace's failure leaves the next its turn", () => {
  test('in the roll-ups', async () => {
    const roller: any = new Roller(
      { manager: answering([{ workspace_id: 'a' }, { workspace_id: 'b' }]) } as any,
      none,
    );
    roller.advance = failingOnce();
    await roller.followAll();
    expect(roller.advance).toHaveBeenLastCalledWith('b');
  });

  test('in retention', async () => {
    const rows = ['a', 'b'].map((workspaceId) => ({ workspaceId, days: 1, databaseTime: new Date() }));
    const [lastBefore, sweep] = [failingOnce(), jest.fn()];
    const retention: any = new Retention(
      { manager: answering(rows) } as any,
      { lastBefore } as any,
      none,
      none,
      { sweep } as any,
      none,
    );
    await retention.enforce();
    expect([lastBefore.mock.lastCall[0], sweep.mock.calls.length]).toEqual(['b', 1]);
  });

  test('in publishing', async () => {
    const [signer, workspace_id] = [new Signer('ab'.repeat(32)), crypto.randomUUID()];
    const head = JSON.stringify(signer.sign('head', workspace_id, GENESIS, 0));
    const query = jest.fn(
      answering([
        { workspace_id: 'a', head: 'forged' },
        { workspace_id, head },
      ]).query,
    );
    const publisher: any = new Publisher({ manager: { query } } as any, none, signer, {
      head: failingOnce(),
    } as any);
    await publisher.publish();
    expect(query).toHaveBeenLastCalledWith(
      expect.stringContaining('INSERT'),
      expect.arrayContaining([[head]]),
    );
  });
});

test('a study rests only while the record grows quickly', async () => {
  const pacer = new Pacer(answering(...[0, 50, 5_000, 5_010].map((entries) => [{ entries }])));
  const rests = [];
  for (const now of [0, 1_000, 2_000, 2_500, 3_000]) rests.push(await pacer.restAfter(now - 100, now));
  expect(rests).toEqual([0, 0, 300, 300, 0]);
});

test('a result that no message can carry is a failure that says so', () => {
  const ending = { result: 'x'.repeat(5_000) };
  expect([deliverable(ending, 9_000), deliverable(ending, 5_000)]).toEqual([
    ending,
    { failure: expect.stringContaining('narrow it') },
  ]);
});
