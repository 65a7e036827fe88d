import { toCall, validate } from '@toolwarden/contracts';
import { SECRETS } from '../../../test/support/made-up-secrets';
import { compileDraft, decide, policySchema, toPolicy } from '.';

function judge(policy: object, call: object) {
  const compiled = compileDraft(toPolicy(validate(policySchema, { name: 'test', ...policy })));
  return decide(compiled, toCall({ tool_name: 't', ...call }), 'runner');
}

/** Reads a clause's truth off the verdicts: doubt is what holds in a deny rule and fails in an allow rule. */
function truthOf(clause: object, value: unknown, cwd?: string) {
  const [inAllow, inDeny] = ['allow', 'deny'].map((verdict) => {
    const rules = [{ label: 'only', verdict, args_match: { clauses: [{ path: '$.v', ...clause }] } }];
    return judge({ rules }, { arguments: { v: value }, cwd }).ruling.rule !== null;
  });
  if (inAllow && !inDeny) throw new Error('the clause held for allow but not for deny');
  return inAllow === inDeny ? inAllow : 'doubt';
}

test.each<[object, unknown, unknown]>([
  [{ op: 'eq', value: { a: 1, b: [2] } }, { b: [2], a: 1 }, true],
  [{ op: 'eq', value: true }, 'true', 'doubt'],
  [{ op: 'eq', value: 'a', not: true }, null, false],
  [{ op: 'eq', value: 'a', not: true }, undefined, false],
  [{ op: 'eq', value: 'a', not: true }, ['a'], 'doubt'],
  [{ op: 'contains', value: 'admin' }, ['dev', 'admin'], true],
  [{ op: 'contains', value: 'admin' }, [['admin']], 'doubt'],
  [{ op: 'glob', value: 'a*c' }, 'a\nb\nc', true],
  [{ op: 'glob', value: 'a*a' }, 'a', false],
  [{ op: 'glob', value: 'a?' }, 'ab', false],
  [{ op: 'regex', value: '(?i)drop\\s+table' }, 'select 1; DROP  TABLE x', true],
  [{ op: 'regex', value: '^(a+)+$' }, `${'a'.repeat(5_000)}!`, false],
  [{ op: 'regex', value: 'a' }, ['a'], 'doubt'],
  [{ op: 'exists' }, 0, true],
  [{ op: 'exists', value: false }, null, true],
  [{ op: 'detects', value: ['secrets'] }, { deep: [null, `key ${SECRETS.openai_key}`] }, true],
  [{ op: 'detects', value: ['pii'] }, SECRETS.openai_key, false],
  [{ path: '$.v.constructor', op: 'exists' }, {}, false],
  [{ path: '$.v.length', op: 'gt', value: 0 }, [1], 'doubt'],
  [{ path: '$.v[*]', match: 'any', op: 'gt', value: 5 }, [9, '1'], 'doubt'],
  [{ path: '$.v[*]', match: 'every', op: 'lt', value: 5 }, [1, null], 'doubt'],
  [
    { path: '$.v[?@.kind == "cash"].sum', match: 'any', op: 'gt', value: 5 },
    [{ kind: 'cash', sum: 6 }, { sum: 1 }],
    true,
  ],
  [
    { path: '$.v..k', match: 'any', op: 'eq', value: 1 },
    JSON.parse(`${'['.repeat(60)}{"k":1}${']'.repeat(60)}`),
    true,
  ],
  [{ path: '$.v[*]', match: 'every', op: 'lt', value: 5 }, Array(300_000).fill(1), true],
  [{ path: '$.v[?@.price > 100]', match: 'any', op: 'exists' }, [{ price: '5000' }], 'doubt'],
  [{ path: '$.v[?@.price > 100]', match: 'any', op: 'exists' }, { price: 5000 }, 'doubt'],
  [{ path: '$.v[?@.price > 100]', match: 'any', op: 'exists' }, [{ price: null }, {}], false],
  [{ path: '$.v[?@.admin == true]', match: 'any', op: 'exists', value: false }, [{ admin: 'true' }], 'doubt'],
  [{ path: '$..[?@.price > 100]', match: 'any', op: 'exists' }, { note: 'x', deep: [{ price: 101 }] }, true],
  [{ path: '$.v.a[?@.b[?@ == $.v.c]]', match: 'any', op: 'exists' }, { a: [{ b: [1] }], c: 1 }, true],
  [
    { path: '$..*..*..*..*..*..*..*', match: 'any', op: 'exists' },
    JSON.parse(`${'['.repeat(60)}1${']'.repeat(60)}`),
    'doubt',
  ],
])('clause %#: %j', (clause, value, truth) => {
  expect(truthOf(clause, value)).toBe(truth);
});

test.each([
  ['10.0.0.0/8', '10.2.3.4', true],
  ['10.0.0.0/8', '11.0.0.1', false],
  ['10.0.0.0/8', '::ffff:10.0.0.1', true],
  ['10.0.0.0/8', '::ffff:a00:1', true],
  ['10.0.0.0/8', '::10.0.0.1', 'doubt'],
  ['::1', '::0.0.0.1', 'doubt'],
  ['10.0.0.0/8', '012.0.0.1', 'doubt'],
  ['10.0.0.0/8', '167772161', 'doubt'],
  ['10.0.0.0/8', 'db.example', 'doubt'],
  [['fc00::/7', '192.0.2.1'], 'FD00::1', true],
  [['fc00::/7', '192.0.2.1'], '192.0.2.1', true],
  ['::/0', '192.0.2.1', false],
])('cidr_match %j on %s is %s', (value, address, truth) => {
  expect(truthOf({ op: 'cidr_match', value }, address)).toBe(truth);
});

test.each([
  ['/srv/app', '/srv/app', undefined, true],
  ['/srv/app/', '//srv/./app//x/../y', undefined, true],
  ['/srv/app', '/srv/app-old/x', undefined, false],
  ['/srv/app', '../etc', '/srv/app', false],
  ['/srv/app', 'x', undefined, 'doubt'],
  ['/srv/app', 'x', 'app', 'doubt'],
  ['/srv/app', '~/x', '/srv/app', 'doubt'],
  ['/srv/app', '$HOME/x', '/srv/app', 'doubt'],
  ['/srv/app', 'file:///etc/passwd', '/srv/app', 'doubt'],
  ['/srv/app', '..\\x', '/srv/app', 'doubt'],
  ['.', '/work/a', '/work', true],
  ['.', 'a/..b', undefined, true],
  ['.', 'a/../../b', undefined, 'doubt'],
  ['src', 'test/a', undefined, false],
])('path_within %s on %s from %s is %s', (value, path, cwd, truth) => {
  expect(truthOf({ op: 'path_within', value }, path, cwd)).toBe(truth);
});

test('shadow mode lets a denied call run, and says what would have happened', () => {
  const rules = [{ label: 'stop', verdict: 'deny', reason: 'not today' }];
  expect(judge({ shadow_mode: true, rules }, {}).ruling).toMatchObject({
    allowed: true,
    verdict: 'audit',
    shadow_verdict: 'deny',
    reason: '[shadow] would deny: not today',
    rule: { id: 1, label: 'stop' },
  });
});

test('the explanation names what matched, what was doubted and what was passed over, but no argument', () => {
  const clauses = [{ path: '$.amount', op: 'gt', value: 100 }];
  const rules = [
    { label: 'staff', subject_glob: 'staff-*', verdict: 'allow' },
    { label: 'large', tool_name_glob: 't', args_match: { clauses }, verdict: 'deny' },
  ];
  expect(judge({ rules }, { arguments: { amount: '5000' } }).explanation).toEqual({
    matched: ['tool_name_glob "t"', '$.amount gt 100'],
    doubts: [{ rule: 'large', condition: '$.amount gt 100', cause: 'found text where a number belongs' }],
    passed_over: [{ rule: 'staff', condition: 'subject_glob "staff-*"' }],
    passed_over_count: 1,
  });
});

test("a policy's own words reach the decision unchanged, but not a secret that a clause compares with", () => {
  const clauses = [{ path: '$.password', op: 'eq', value: 'hunter2' }];
  const rules = [
    {
      label: 'secret: never read',
      reason: 'Missing authorization: ask',
      args_match: { clauses },
      verdict: 'deny',
    },
  ];
  const { ruling, explanation } = judge({ rules }, { arguments: { password: 'hunter2' } });
  expect(ruling).toMatchObject({
    reason: 'Missing authorization: ask',
    rule: { label: 'secret: never read' },
  });
  expect(explanation.matched[1]).toBe('$.password eq "[redacted:named_secret]"');
});

test('a __proto__ key is an argument like any other', () => {
  const rules = [
    { label: 'odd', verdict: 'deny', args_match: { clauses: [{ path: '$.__proto__.x', op: 'exists' }] } },
  ];
  expect(judge({ rules }, { arguments: '{"__proto__":{"x":1}}' }).ruling.verdict).toBe('deny');
  expect(judge({ rules }, {}).ruling.verdict).toBe('audit');
});
