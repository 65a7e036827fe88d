import { SERVICES } from '@toolwarden/contracts';
import { FULL_SECONDS, LEAST_SECONDS, nameOf, scheduleFor } from './schedule';

const STORES = ['crash postgres', 'kill the stream leader', 'restart postgres', 'rewind redis'];
const kindsIn = (seed: number, seconds: number) => scheduleFor(seed, seconds).map(nameOf).sort();

test('a seed always gives the same schedule, and another seed another order', () => {
  expect(scheduleFor(1, FULL_SECONDS)).toEqual(scheduleFor(1, FULL_SECONDS));
  expect(scheduleFor(1, FULL_SECONDS).map(nameOf)).not.toEqual(scheduleFor(2, FULL_SECONDS).map(nameOf));
});

test('every seed meets every kind of fault at full length, and those of the stores at any', () => {
  const all = [...STORES, ...SERVICES.flatMap((service) => [`kill ${service}`, `pause ${service}`])];
  for (let seed = 0; seed < 50; seed++) {
    expect(kindsIn(seed, FULL_SECONDS)).toEqual(all.toSorted());
    expect(kindsIn(seed, 2 * FULL_SECONDS)).toEqual([...all, ...all].sort());
    expect(kindsIn(seed, LEAST_SECONDS)).toEqual(STORES);
  }
});
