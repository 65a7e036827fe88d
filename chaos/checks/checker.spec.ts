import type { History } from '../history';
import { check } from './checker';

const send = (attemptId: string, begunAt: number, answer?: object, more = {}): any => ({
  attemptId,
  door: 'nats',
  subject: 'runner',
  tool: 'read',
  begunAt,
  endedAt: begunAt + 5,
  answer: answer && {
    decisionId: attemptId,
    allowed: true,
    reasonCode: 'rule',
    repeated: false,
    edition: 0,
    revision: 'r0',
    ...answer,
  },
  ...more,
});
const entry = (decisionId: string, more = {}) => ({
  id: decisionId,
  decision: { decisionId, allowed: true, ...more },
});
const edit = (edition: number, begunAt: number, at?: number) => ({
  edition,
  begunAt,
  ...(at && { acknowledged: { at, revision: `r${edition}` } }),
});
const STOP = { how: 'revoked', subject: 'agent', acknowledgedAt: 32 };
const REPLAYED = { allowed: false, reasonCode: 'approval_replayed', approvalId: 'grant' };

/** A sound history, just busy enough for its length, with whatever a test adds. */
function history({ sends = [], entries = [], edits = [], ...changes }: any = {}): History {
  const all = [entry('plain'), entry('winner', { approvalId: 'grant' }), { id: 'change' }, ...entries];
  return {
    seconds: 1,
    faultsEndedAt: 1_000,
    sends: [
      send('plain', 10),
      send('plain', 20, { repeated: true }),
      send('winner', 30, undefined, { isOutage: true }),
      send('stopped', 35, undefined, { subject: 'agent' }),
      send('winner', 40, { approvalId: 'grant', repeated: true }),
      send('loser', 30, REPLAYED, { tool: 'deploy' }),
      ...sends,
    ],
    edits: [edit(0, 0, 5), ...edits],
    stops: [STOP],
    strikes: [{ fault: 'kill audit', begunAt: 0, endedAt: 1 }],
    deaths: [],
    surprises: [],
    recovery: { at: 2_000 },
    chain: { entries: all, verification: { ok: true, verified_through: all.length } },
    ...changes,
  };
}

const broken = (changes: object) => check(history(changes)).map(({ claim }) => claim);
const recorded = (...sends: any[]) => ({
  sends,
  entries: sends.map(({ answer }) => entry(answer.decisionId, { approvalId: answer.approvalId })),
});

test('a sound history passes, with its repeats, its lost answers and its losers', () => {
  expect(check(history())).toEqual([]);
  expect(broken({ entries: [entry('never heard')] })).toEqual([]);
});

test.each([
  ['to two runners', recorded(send('second', 50, { approvalId: 'grant' }))],
  [
    'to two attempts under one decision',
    { sends: [send('second', 50, { decisionId: 'winner', approvalId: 'grant' })] },
  ],
  [
    'to one attempt under two decisions',
    recorded(send('winner', 50, { decisionId: 'second', approvalId: 'grant' })),
  ],
  ['in an answer that does not name it', recorded(send('second', 50, {}, { presented: 'grant' }))],
  ['in an answer that was lost', { entries: [entry('second', { approvalId: 'grant' })] }],
])('a grant that is allowed again fails: %s', (_how, changes) => {
  expect(check(history(changes))).toEqual([
    { claim: 'no grant is allowed twice', evidence: ['the grant grant was allowed 2 times'] },
  ]);
});

test('an allow must be in the chain, as an allow, once', () => {
  const sends = [send('extra', 50, {})];
  expect(broken({ sends })).toEqual(['every allow is in the chain']);
  expect(broken({ sends, entries: [entry('extra', { allowed: false })] })).toEqual([
    'every allow is in the chain',
  ]);
  for (const copy of [entry('plain'), { ...entry('plain'), id: 'another' }, { id: 'change' }])
    expect(broken({ entries: [copy] })).toEqual(['nothing is in the chain twice']);
});

test.each([
  ['an allow with no rule', 'read', { edition: undefined, reasonCode: 'no_policy' }],
  ['a denial with no rule', 'read', { allowed: false, edition: undefined }],
  ['an allow against its rule', 'export', { edition: 1 }],
  ['a held call that ran with no approval', 'deploy', {}],
])('a verdict that the policy does not give fails: %s', (_what, tool, answer) => {
  const sends = [send('odd', 50, answer, { tool })];
  const entries = [entry('odd', { allowed: sends[0].answer.allowed })];
  expect(broken({ sends, entries })).toEqual(['every verdict follows from the policy']);
});

describe('after an edit', () => {
  const STALE = ['an edit binds the next call'];
  const edition = (number: number) => ({ edition: number, revision: `r${number}` });
  const edits = [edit(1, 100, 110)];

  test('a call may use the older edition only if it began before the acknowledgement', () => {
    expect(broken({ edits, ...recorded(send('call', 109, edition(0))) })).toEqual([]);
    expect(broken({ edits, ...recorded(send('call', 111, edition(0))) })).toEqual(STALE);
    const held = send('call', 111, { ...REPLAYED, ...edition(0) }, { tool: 'deploy' });
    expect(broken({ edits, sends: [held] })).toEqual(STALE);
  });

  test('a retry may be given its first decision, but may not be decided by the older edition anew', () => {
    expect(broken({ edits, sends: [send('plain', 120, { repeated: true })] })).toEqual([]);
    expect(broken({ edits, ...recorded(send('plain', 120, { decisionId: 'anew' })) })).toEqual(STALE);
    expect(broken({ edits, ...recorded(send('fresh', 120, { repeated: true })) })).toEqual(STALE);
  });

  test('old rules under the new revision fail', () => {
    expect(broken({ edits, ...recorded(send('call', 105, { edition: 0, revision: 'r1' })) })).toEqual(STALE);
  });

  test('one that was never acknowledged binds nothing, and may be saved late, unless it was seen earlier', () => {
    const edits = [edit(1, 100), edit(2, 200, 210)];
    const [before, early, late] = [
      send('a', 150, edition(0)),
      send('b', 160, edition(1)),
      send('c', 220, edition(1)),
    ];
    expect(broken({ edits, ...recorded(before, late) })).toEqual([]);
    expect(broken({ edits, ...recorded(early, late) })).toEqual(STALE);
  });
});

test('a halt binds the calls of its subject that begin after it', () => {
  const stop = (subject: string, acknowledgedAt: number) => ({
    stops: [STOP, { how: 'halted', subject, acknowledgedAt }],
  });
  expect(broken(stop('runner', 39))).toEqual(['a halt or a revoked key binds the next call']);
  expect(broken(stop('runner', 41))).toEqual([]);
  expect(broken(stop('another', 0))).toEqual([]);
});

test('a chain that is faulty, not signed to its end or unreadable fails', () => {
  const { entries } = history().chain as any;
  for (const chain of [
    { entries, verification: { ok: false, verified_through: 3, fault: { message: 'changed' } } },
    { entries, verification: { ok: true, verified_through: 2 } },
    { obstacle: 'audit does not answer' },
  ])
    expect(broken({ chain })).toEqual(['the chain verifies']);
});

test('a fleet that stays down fails, and so does an error that no fault explains', () => {
  expect(broken({ recovery: { obstacle: 'no leader' } })).toEqual(['the fleet recovers by itself']);
  expect(broken({ surprises: ['the key is not known'] })).toEqual(['a fault causes only retryable errors']);
});

test('a run fails if little happened during the faults, or if one of them missed', () => {
  const VACUOUS = ['the run put all this to the test'];
  expect(broken({ seconds: 60 })).toEqual(VACUOUS);
  expect(broken({ strikes: [{ fault: 'kill audit', missed: 'audit-1 is not up' }] })).toEqual(VACUOUS);
  const calm = history().sends.filter(({ isOutage }) => !isOutage);
  expect(check({ ...history(), sends: calm })[0]?.evidence).toEqual(['too few failures: 0, and it takes 1']);
  const [{ evidence }]: any = check(history({ faultsEndedAt: 0 }));
  expect(evidence.map((line: string) => line.split(/[ :]/)[2])).toEqual([
    'allows',
    'grants',
    'replays',
    'repeats',
    'edits',
    'stops',
    'failures',
  ]);
});
