// Each release left a workspace, and requests with their answers. See docs/compatibility.md.
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { promisify } from 'node:util';

const FIXTURES = 'test/compatibility';
const releases = readdirSync(FIXTURES);
const ANY = new Map([
  ['<string>', expect.any(String)],
  ['<number>', expect.any(Number)],
]);

test('this version has a fixture', () => {
  expect(releases).toContain(JSON.parse(readFileSync('package.json', 'utf8')).version);
});

describe.each(releases)('what %s stored and answered', (release) => {
  const read = (name: string) =>
    JSON.parse(
      readFileSync(resolve(FIXTURES, release, name), 'utf8'),
      (_key, value) => ANY.get(value) ?? value,
    );
  let today: any;

  beforeAll(async () => {
    const replay = ['scripts/fixture/replay.mjs', resolve(FIXTURES, release)];
    today = JSON.parse((await promisify(execFile)(process.execPath, replay, { maxBuffer: 2 ** 26 })).stdout);
  }, 300_000);

  test('`up` goes on with the same workspace, admin and runner', () => {
    const { workspace_id, admin_token, runner } = read('test-only-state.json');
    expect(today.started).toMatchObject({ workspace_id, admin_token, runner });
  });

  test('no command, flag, route, subject, preset or export is gone', () => {
    expect(read('names.json').filter((name: string) => !today.names.includes(name))).toEqual([]);
  });

  // An answer may gain fields, and lose none.
  read('exchanges.json').forEach(({ name, answer }: any, index: number) =>
    test(name, () => expect(today.answers[index]).toMatchObject(answer)),
  );
});
