import { Entrance, type Terms } from './entrance';
import { Turns } from './turns';

const key = { workspace_id: 'busy' };
const keys: any = { seen: () => key, authenticate: () => Promise.resolve(key) };
const CALL: Terms = { scopes: ['gateway'], rate: 'free' };
const OWED: Terms = { ...CALL, isOwed: true };

test('what a workspace owes gets in when its calls have taken all its room, and however long it waited', async () => {
  const entrance = new Entrance(keys, keys, {} as any, new Turns());
  const pass = (terms: Terms, work: () => Promise<unknown>, arrivedAt = performance.now()) =>
    entrance.pass({ payload: Buffer.alloc(1), arrivedAt } as any, terms, work);
  const done = () => Promise.resolve('done');

  const longAgo = performance.now() - 60_000;
  await expect(pass(CALL, done, longAgo)).rejects.toMatchObject({ code: 'unavailable' });
  expect(await pass(OWED, done, longAgo)).toBe('done');

  for (let call = 0; call < 5_000; call++) void pass(CALL, () => new Promise(() => undefined));
  expect(await pass(CALL, done)).toMatchObject({ code: 'rate_limited' });
  expect(await pass(OWED, done)).toBe('done');
});
