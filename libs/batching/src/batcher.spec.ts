import { setImmediate } from 'node:timers/promises';
import { Batcher } from './batcher';

test('items that arrive together share one run', async () => {
  const batcher = new Batcher((items: number[]) => Promise.resolve(items.join()));
  expect(await Promise.all([batcher.add(1), batcher.add(2)])).toEqual(['1,2', '1,2']);
});

test('an item never gets the result of a run that began before it arrived', async () => {
  let stored = 'old';
  let finishRead = () => {};
  const batcher = new Batcher(async () => {
    const read = stored;
    if (read === 'old') await new Promise<void>((resolve) => (finishRead = resolve));
    return read;
  });

  const early = batcher.add('early');
  await setImmediate();
  await setImmediate();
  stored = 'new';
  const late = batcher.add('late');
  finishRead();
  expect([await early, await late]).toEqual(['old', 'new']);
});

test('a failed run fails only its own items', async () => {
  const batcher = new Batcher((items: string[]) =>
    items.includes('bad') ? Promise.reject(new Error('down')) : Promise.resolve('up'),
  );
  await expect(batcher.add('bad')).rejects.toThrow('down');
  await expect(batcher.add('good')).resolves.toBe('up');
});

test('full batches overlap, up to a bound beyond which they grow', async () => {
  const sizes: number[] = [];
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  const batcher = new Batcher((items: number[]) => (sizes.push(items.length), released), { fullAt: 2 });

  for (let item = 0; item < 15; item++) void batcher.add(item);
  await setImmediate();
  expect(sizes).toEqual([2, 2, 2, 2]);
  release();
  await batcher.idle();
  expect(sizes).toEqual([2, 2, 2, 2, 7]);
});
