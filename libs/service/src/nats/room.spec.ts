import { Room } from './room';

function fill(room: Room, holder: string, bytes: number) {
  let entered = 0;
  while (entered < 10_000 && room.enter(holder, bytes)) entered++;
  return entered;
}

test.each([
  ['requests', { requests: 1_000, bytes: Infinity }],
  ['bytes', { requests: Infinity, bytes: 10_000 }],
])('each holder gets half of the %s that are left, and what it gives back is free again', (_what, size) => {
  const room = new Room(size);
  expect(['a', 'b', 'c'].map((holder) => fill(room, holder, 10))).toEqual([500, 250, 125]);
  for (let left = 0; left < 500; left++) room.leave('a', 10);
  expect(fill(room, 'a', 10)).toBe(313);
});
