import { setTimeout } from 'node:timers/promises';
import { Turns } from './turns';

jest.mock('@toolwarden/service', () => ({ countShed: () => undefined }));

let now = 0;
let served: string[];
let turns: Turns;

beforeEach(() => {
  [now, served, turns] = [0, [], new Turns()];
  jest.spyOn(performance, 'now').mockImplementation(() => now);
  jest.spyOn(process, 'cpuUsage').mockImplementation(() => ({ user: now * 1000, system: 0 }));
});
afterEach(() => jest.restoreAllMocks());

async function call(workspace: string, costMs: number) {
  await turns.take(workspace);
  // Work after an await that needs no I/O is still part of the turn.
  await Promise.resolve();
  now += costMs;
  served.push(workspace);
}
const calls = (count: number, workspace: string, costMs: number) =>
  Array.from({ length: count }, () => call(workspace, costMs));

test('workspaces share time, not calls', async () => {
  await Promise.all([...calls(3, 'A', 2), ...calls(12, 'b', 0.5)]);
  expect(served.join('')).toBe('AbbbbAbbbbAbbbb');
});

test('after a heavy call its workspace rests as long, if it has company', async () => {
  const heavy = calls(2, 'A', 20);
  await call('b', 0);
  await setTimeout(1);
  await call('b', 0);
  expect(served.join('')).toBe('Abb');
  now += 20;
  await Promise.all(heavy);
  expect(served.join('')).toBe('AbbA');
});

test('a request that has waited too long is refused, and not worked on', async () => {
  const results = await Promise.allSettled(calls(10, 'A', 2_000));
  expect(served).toHaveLength(3);
  expect(results.at(-1)).toMatchObject({ reason: { code: 'unavailable', retryable: true } });
});
