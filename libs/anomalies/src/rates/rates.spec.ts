import fc from 'fast-check';
import { DAY, HOUR, officeCalls } from '../../../../test/support/usage';
import { Calendar, Detectors, newProfile, Scanner } from '..';

const MONDAY = Date.parse('2026-06-01T00:00:00Z');
const day = (days: number, hours = 0) => MONDAY + days * DAY + hours * HOUR;

function live(scanner: Scanner, from: number, to: number, calls = officeCalls, centsEach = 0) {
  for (let at = from; at < to; at += HOUR)
    scanner.count('db.query', at, { calls: calls(at), cents: calls(at) * centsEach });
  return scanner;
}

function burst(scanner: Scanner, at: number, calls: number, cents = 0) {
  for (let call = 0; call < calls; call++) scanner.count('db.query', at + call * 1_000, { calls: 1, cents });
  return scanner;
}

const office = (until: number, centsEach = 0) =>
  live(new Scanner('UTC'), MONDAY, until, officeCalls, centsEach);
const kinds = (scanner: Scanner) => scanner.findings().map(({ kind }) => kind);

describe('after two weeks of office hours', () => {
  test('100 calls at 03:00 on a Sunday are one spike, found while they come', () => {
    const [finding, ...others] = burst(office(day(20, 3)), day(20, 3), 100).findings();
    expect(others).toEqual([]);
    expect(finding).toMatchObject({ kind: 'rate_spike', observed: 100, expected: 0, learning: false });
    expect(finding.explanation).toContain('Sunday 03:00');
    expect(Date.parse(finding.at) - day(20, 3)).toBeLessThan(60_000);
  });

  test.each([9, 10])('the same 100 on a Tuesday at %i are none, even on top of the usual ones', (hour) => {
    expect(kinds(burst(office(day(15, hour)), day(15, hour), 100))).toEqual([]);
    expect(kinds(burst(office(day(15, hour + 1)), day(15, hour), 100))).toEqual([]);
  });

  test('the usual calls at a much higher price are a burn spike and no rate spike', () => {
    expect(kinds(burst(office(day(15, 10), 2), day(15, 10), 100, 50))).toEqual(['burn_spike']);
  });

  test('a rise that no single hour shows is found over a longer window', () => {
    const findings = live(office(day(15)), day(15), day(16), (at) => officeCalls(at) * 1.8).findings();
    expect(findings).toMatchObject([{ kind: 'rate_spike', window_hours: 4 }]);
  });

  test('silence is one drop, which lasts through the nights and ends when calls are back', () => {
    const scanner = live(office(day(15)), day(15), day(17), () => 0);
    expect(scanner.findings()).toMatchObject([{ kind: 'rate_drop', observed: 0, resolved_at: null }]);
    expect(live(scanner, day(17), day(26)).findings()).toMatchObject([{ state: 'resolved' }]);
  });

  test('an incident is not normal a week later', () => {
    const scanner = live(burst(office(day(20, 3)), day(20, 3), 100), day(20, 4), day(27, 3));
    expect(burst(scanner, day(27, 3), 100).findings()).toMatchObject([
      { state: 'resolved' },
      { state: 'opened', kind: 'rate_spike', expected: 0 },
    ]);
  });

  test('a lasting change is one finding through its nights, and becomes normal in the end', () => {
    const findings = live(office(day(21)), day(21), day(70), (at) => officeCalls(at) * 4).findings();
    expect(Date.parse(findings[0].resolved_at)).toBeGreaterThan(day(25));
    expect(findings.length).toBeLessThanOrEqual(2);
    expect(findings.filter(({ at }) => Date.parse(at) > day(49))).toEqual([]);
  });

  test('after a pause longer than the baseline, the workspace learns anew', () => {
    const scanner = live(office(day(14)), day(42), day(56));
    expect(kinds(scanner)).toEqual(['rate_drop']);
  });
});

test('one dear call at the start hides no later burn', () => {
  const scanner = live(burst(new Scanner('UTC'), MONDAY, 1, 1e7), day(0, 1), day(9, 10), () => 10, 2);
  expect(kinds(burst(scanner, day(9, 10), 1, 50_000)).at(-1)).toBe('burn_spike');
});

test('a holiday in the first week does not make that weekday a spike', () => {
  const withHoliday = (at: number) => (at >= day(3) && at < day(4) ? 0 : officeCalls(at));
  expect(kinds(live(new Scanner('UTC'), MONDAY, day(21), withHoliday))).toEqual([]);
});

test('a tool that often swings has a higher bar than a steady one', () => {
  const swinging = (at: number) => (((at - MONDAY) / HOUR) % 37 === 5 ? 900 : 100);
  const after = (calls: (at: number) => number) =>
    burst(live(new Scanner('UTC'), MONDAY, day(42), calls), day(42), 600)
      .findings()
      .filter(({ at }) => Date.parse(at) >= day(42));
  expect(after(() => 100)).toHaveLength(1);
  expect(after(swinging)).toEqual([]);
});

test.each([
  ['Europe/Berlin', '2026-03-02T00:00:00+01:00'],
  ['America/New_York', '2026-10-05T00:00:00-04:00'],
  ['Australia/Adelaide', '2026-09-07T00:00:00+09:30'],
])('office hours in %s raise nothing across a change of clocks', (zone, start) => {
  const from = Date.parse(start);
  const scanner = live(new Scanner(zone), from, from + 49 * DAY, (at) => officeCalls(at, zone) * 10);
  expect(scanner.findings()).toEqual([]);
});

test('an hour is compared with the same hour on the wall clock', () => {
  const calendar = Calendar.of('Europe/Berlin');
  const hourOf = (time: string) => calendar.hourOf(Date.parse(time));
  const weekBefore = (time: string) => calendar.local(hourOf(time)).onEarlierDays[6];
  expect(weekBefore('2026-03-30T09:00:00+02:00')).toBe(hourOf('2026-03-23T09:00:00+01:00'));
  expect(weekBefore('2026-04-05T02:00:00+02:00')).toBeUndefined();
});

test.each([0, 3, 5])('a workspace that starts %i days into the week raises nothing as it learns', (start) => {
  expect(kinds(live(new Scanner('UTC'), day(start, 9), day(30)))).toEqual([]);
});

test('a young workspace goes by the days that it has, and says so', () => {
  const [finding] = burst(office(day(2, 3)), day(2, 3), 500).findings();
  expect(finding).toMatchObject({ kind: 'rate_spike', learning: true });
  expect(finding.explanation).toContain('still learning');
});

describe('with its own memory', () => {
  const calendar = Calendar.of('UTC');
  function watching(wasWatched = (_hour: number) => true) {
    const memory = {
      profile: newProfile(),
      tools: new Map(),
      runs: new Map(),
      paths: new Map(),
      refusals: new Map(),
    };
    return new Detectors(memory, calendar, wasWatched);
  }
  const stateOf = (detectors: Detectors) => detectors.memory.tools.get('t');
  const steady = (detectors: Detectors, until: number) => {
    for (let at = MONDAY; at < until; at += HOUR) detectors.countUsage('t', at, { calls: 200, cents: 0 });
  };

  test.each([
    [true, ['rate_drop']],
    [false, []],
  ])('a silent day that was watched (%s) raises %j', (isWatched, expected) => {
    const detectors = watching((hour) => isWatched || hour < calendar.hourOf(day(15)));
    steady(detectors, day(15));
    detectors.closeHours(stateOf(detectors), calendar.hourOf(day(16)));
    expect([...new Set(detectors.signs.flatMap(({ claim }) => claim?.kind ?? []))]).toEqual(expected);
  });

  test('late calls count in their own hours, whatever their order', () => {
    const hours = fc.array(fc.integer({ min: 0, max: 60 }), { minLength: 1, maxLength: 40 });
    fc.assert(
      fc.property(hours, (late) => {
        const detectors = watching();
        for (const hour of [0, ...late, 61]) detectors.countUsage('t', day(0, hour), { calls: 1, cents: 0 });
        for (let hour = 0; hour <= 60; hour++) {
          const counted = stateOf(detectors).history.used(calendar.hourOf(day(0, hour)), 'calls');
          expect(counted).toBe([0, ...late].filter((each) => each === hour).length);
        }
      }),
      { seed: 4, numRuns: 50 },
    );
  });

  test('past the limit on tools, new ones share a baseline', () => {
    const detectors = watching();
    detectors.memory.profile.tools = 20_000;
    for (const name of ['a', 'b', 'c']) detectors.countUsage(name, MONDAY, { calls: 1, cents: 0 });
    expect([...(detectors.memory.tools as Map<string, any>).keys()]).toEqual(['(other tools)']);
  });

  test('an import makes no finding of its running hour, or of a tool that it leaves out', () => {
    const detectors = watching();
    const [first, last] = [calendar.hourOf(MONDAY), calendar.hourOf(day(15)) - 1];
    const byHour = new Map(
      Array.from({ length: 360 }, (_, index) => [first + index, { calls: 600, cents: 0 }]),
    );
    detectors.seed({ name: 't', first, last, byHour }, day(15, 0.75));
    detectors.countUsage('t', day(15, 0.8), { calls: 150, cents: 0 });
    detectors.countUsage('other', day(15, 0.8), { calls: 150, cents: 0 });
    detectors.closeHours(stateOf(detectors), last + 1);
    expect(detectors.signs).toEqual([]);
  });

  test('seeding twice is seeding once', () => {
    const detectors = watching();
    const [first, last] = [calendar.hourOf(MONDAY), calendar.hourOf(day(14))];
    const byHour = new Map([
      [first + 5, { calls: 9, cents: 3 }],
      [last, { calls: 4, cents: 0 }],
    ]);
    detectors.seed({ name: 't', first, last, byHour }, day(14, 2));
    const once = structuredClone([stateOf(detectors).meter, stateOf(detectors).history.bytes]);
    detectors.seed({ name: 't', first, last, byHour }, day(14, 2));
    expect(JSON.stringify([stateOf(detectors).meter, stateOf(detectors).history.bytes])).toBe(
      JSON.stringify(once),
    );
    expect(detectors.memory.profile.tools).toBe(1);
  });
});

test('later counts never change when a finding opened', () => {
  const counts = fc.array(
    fc.oneof({ arbitrary: fc.nat(300), weight: 30 }, { arbitrary: fc.nat(50_000), weight: 1 }),
    {
      minLength: 500,
      maxLength: 500,
    },
  );
  let compared = 0;
  fc.assert(
    fc.property(counts, fc.integer({ min: 200, max: 499 }), (series, cut) => {
      const openings = (hours: number) =>
        live(new Scanner('UTC'), MONDAY, day(0, hours), (at) => series[(at - MONDAY) / HOUR])
          .findings()
          .filter(({ at }) => Date.parse(at) < day(0, cut))
          .map(({ at, kind }) => [at, kind]);
      expect(openings(500)).toEqual(openings(cut));
      compared += openings(cut).length;
    }),
    { seed: 4, numRuns: 15 },
  );
  expect(compared).toBeGreaterThan(15);
});
