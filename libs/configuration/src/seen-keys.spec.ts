import { DEFAULT_SETTINGS } from '@toolwarden/contracts';
import type { KeyContext } from './key-context';
import { SeenKeys } from './seen-keys';

/** A key that was read at time 0, at revision "a". */
function seenWith(last_known_policy_seconds: number, expiresAt = Infinity) {
  const seen = new SeenKeys();
  const settings = { ...DEFAULT_SETTINGS, last_known_policy_seconds };
  const key = { workspace_id: 'w', workspace_revision: 'a', settings } as KeyContext;
  seen.byToken.set('token', { key, hash: '', expiresAt });
  seen.noteRevision('w', 'a', 0, 1);
  return seen;
}

test('a key is last known only for as long as its workspace opted, from the last read of that workspace', () => {
  expect(seenWith(0).lastKnown('token', 2)).toBeUndefined();
  const seen = seenWith(60);
  expect(seen.lastKnown('token', 59_999)).toMatchObject({ stale: true });
  expect(seen.lastKnown('token', 60_000)).toBeUndefined();
  seen.noteRevision('w', 'a', 30_000, 30_001);
  expect(seen.lastKnown('token', 60_000)).toMatchObject({ stale: true });
});

test('a key expires without PostgreSQL too', () => {
  expect(seenWith(60, 500).lastKnown('token', 499)).toBeDefined();
  expect(seenWith(60, 500).lastKnown('token', 500)).toBeUndefined();
});

test('a newer revision ends it, even if a slower read then shows the old one again', () => {
  const seen = seenWith(60);
  seen.noteRevision('w', 'b', 20, 30);
  expect(seen.lastKnown('token', 35)).toBeUndefined();
  seen.noteRevision('w', 'a', 10, 40);
  expect(seen.lastKnown('token', 45)).toBeUndefined();
});
