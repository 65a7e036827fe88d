import { readPolicyFile } from './policy-file';

const read = (text: string | Buffer) => readPolicyFile(Buffer.from(text));

function problemsIn(text: string | Buffer): string[] {
  try {
    read(text);
    return [];
  } catch (error: any) {
    return error.problems.map(
      ({ line, column, field, message }: any) => `${line}:${column} ${field} ${message}`,
    );
  }
}

const withRule = (rule: string) => `name: p\nrules:\n  - { label: r, ${rule} }\n`;
const withClause = (clause: string) => withRule(`verdict: deny, args_match: { clauses: [{ ${clause} }] }`);

test('every error is reported at once, with its line and column', () => {
  const text = [
    'name: p',
    'default_verdict: block',
    'rules:',
    '  - label: a',
    '    tool_glob: x',
    '    verdict: deny',
    '  - label: a',
    '    args_match:',
    '      clauses:',
    '        - { path: "$.to[*]", op: gt, value: "5" }',
    '        - { path: amount, op: over }',
    'name: q',
  ].join('\n');
  expect(problemsIn(text)).toEqual([
    '2:18 default_verdict must be one of allow, audit, deny',
    '5:5 rules[0].tool_glob unknown field',
    '7:5 rules[1].verdict is required',
    '7:12 rules[1].label is already used by rules[0]',
    expect.stringMatching(/^10:19 .*path can select several values/),
    expect.stringMatching(/^10:45 .*value must be a number/),
    expect.stringMatching(/^11:19 .*path is not a JSONPath/),
    expect.stringMatching(/^11:31 .*op must be one of eq,/),
    '12:1  duplicate key',
  ]);
});

test.each([
  [withRule('verdict: sanitize'), 'sanitize is required with the verdict sanitize'],
  [withRule('verdict: sanitize, sanitize: {}'), 'needs presets or custom'],
  [withRule('verdict: sanitize, sanitize: { custom: ["(?=x)"] }'), 'is not an RE2 expression'],
  [withRule('verdict: cap_cost'), 'cap_cost_cents is required'],
  [withRule('verdict: deny, cap_cost_cents: 0'), 'goes only with the verdict cap_cost'],
  [withRule('verdict: allow, continue: true'), 'goes only with the verdict audit or sanitize'],
  [withRule('verdict: deny, effects: []'), 'effects'],
  [withRule('verdict: deny, sequence: { steps: [{ min_count: 1001 }] }'), 'at most 1000 actions'],
  ['name: p\ntools: [{ tool_name_glob: x, path: $.a }]', 'reads_as is required with path'],
  ['name: p\ntools: [{ tool_name_glob: x, target_path: "$.*" }]', 'must select one value'],
])('a setting that would not work is refused, not ignored: %j', (text, message) => {
  expect(problemsIn(text)).toEqual([expect.stringContaining(message)]);
});

test.each([
  ['verdict: sanitize, sanitize: { presets: [pii] }', 'verdict: deny, effects: [destroy]', true],
  ['verdict: sanitize, sanitize: { presets: [pii] }, continue: true', 'verdict: deny', false],
  ['verdict: allow', 'verdict: cap_cost, cap_cost_cents: 5', true],
  ['verdict: cap_cost, cap_cost_cents: 5', 'verdict: allow', false],
  ['verdict: allow, command_glob: "git *"', 'verdict: deny, command_glob: "git push *"', true],
  ['verdict: deny, command_glob: "git push *"', 'verdict: allow, command_glob: "git *"', false],
  ['verdict: audit, effects: [destroy, publish]', 'verdict: pending_approval, effects: [publish]', true],
  ['verdict: audit, effects: [destroy]', 'verdict: deny, effects: [destroy, publish]', false],
  ['verdict: allow, egress: { allow: [example.org] }', 'verdict: deny', false],
])('{ %s } hides a later { %s }: %s', (first, second, isHidden) => {
  const text = `name: p\nrules: [{ label: a, ${first} }, { label: b, ${second} }]`;
  expect(readPolicyFile(Buffer.from(text)).warnings()).toHaveLength(isHidden ? 1 : 0);
});

test.each([
  [withRule('verdict: allow, approval: { reviewers: 2 }'), 'goes only with the verdict pending_approval'],
  [withRule('verdict: pending_approval, approval: { reviewers: 0 }'), 'must be at least 1'],
  [withRule('verdict: pending_approval, approval: { ttl: 60 }'), 'unknown field'],
  ['name: p\ndefault_verdict: pending_approval', 'must be one of allow, audit, deny'],
  [withClause(`path: "$[?match(@, 'a')]", match: any, op: exists`), 'may not use match()'],
  [withClause(`path: "$[?search(@, 'a')]", match: any, op: exists`), 'may not use match()'],
  [withClause('path: $.a, op: regex, value: "(?=a)"'), 'not an RE2 expression'],
  [withClause('path: $.a, op: cidr_match, value: 10.0.0.0/33'), 'must be a range'],
  [withClause('path: $.a, op: path_within, value: ~/.ssh'), 'without ~'],
  [withClause('path: $.a, op: detects, value: [secret]'), 'must be one of secrets'],
  [withClause('path: $.a, op: eq'), 'is required'],
  [withClause('path: $.a, op: eq, value: null'), 'must not be null'],
  [withClause('path: $.a, op: eq, value: 9007199254740993'), 'too large'],
  [withClause('path: $.a, op: exists, not: true'), 'write value: false'],
  [withRule('verdict: deny, tool_name_glob: *.delete'), 'must be in quotes'],
  [withRule('verdict: deny, tool_name_glob: '), 'must be text'],
  ['name: p\nenabled: no', 'must be true or false'],
  ['name: p\nversion: 2', 'must be 1'],
  ['name: p\n---\nname: q', 'second document'],
  ['name: p\nrules: &loop [*loop]', 'cannot be expanded'],
  [withClause(`path: $.a, op: eq, value: ${'['.repeat(200)}${']'.repeat(200)}`), 'nested too deep'],
  ['# nothing yet\n', 'is empty'],
  [Buffer.from('name: café', 'latin1'), 'not UTF-8'],
  [Buffer.from('\ufeffname: p', 'utf16le'), 'not UTF-8'],
])('bad policy %# is refused with its cause', (text, cause) => {
  expect(problemsIn(text)).toEqual([expect.stringContaining(cause)]);
});

test.each([
  ['name: p\nrules:\n\t- label: a\n\t  verdict: deny', '3:1  this line is indented with a tab'],
  ['name:\u00a0p\nenabled: true', '1:6  there is a no-break space'],
  ['```yaml\nname: p\n```', '1:1  a Markdown code fence'],
])('a fault from pasting is named: %j', (text, cause) => {
  expect(problemsIn(text)).toContainEqual(expect.stringContaining(cause));
});

test('a policy may have 10,000 rules and no more', () => {
  const withRules = (count: number) =>
    `name: p\nrules:\n${Array.from({ length: count }, (_, k) => `- {label: r${k}, verdict: deny}\n`).join('')}`;
  expect(read(withRules(10_000)).policy.rules.at(-1)?.id).toBe(10_000);
  expect(problemsIn(withRules(10_001))).toEqual([expect.stringContaining('at most 10000')]);
});

test('a file reads the same with a BOM, CRLF, comments, anchors, or as JSON', () => {
  const clean = 'name: été\nrules:\n  - label: Zürich\n    verdict: deny\n  - label: b\n    verdict: deny\n';
  const saved =
    '\ufeff# règles\r\n---\r\nname: été  # nom\r\n\r\nrules:\r\n  - &first\r\n    label: Zürich\r\n    verdict: deny\r\n  - <<: *first\r\n    label: b\r\n\r\n';
  const { policy } = read(clean);
  expect(policy).toMatchObject({
    name: 'été',
    default_verdict: 'audit',
    rules: [{ id: 1, label: 'Zürich' }, { id: 2 }],
  });
  expect(read(saved).policy).toEqual(policy);
  expect(read(saved.replaceAll('\n', '')).policy).toEqual(policy);
  expect(read(JSON.stringify(policy, null, '\t')).policy).toEqual(policy);
});

describe('lint', () => {
  const where = (...clauses: object[]) => ({
    args_match: { clauses: clauses.map((clause) => ({ path: '$.n', ...clause })) },
  });
  const warningsFor = (...rules: object[]) =>
    read(
      JSON.stringify({
        name: 'p',
        rules: rules.map((rule, index) => ({ label: 'ab'[index], verdict: 'allow', ...rule })),
      }),
    )
      .warnings()
      .map(({ message }) => message);

  test.each([
    [
      [{ tool_name_glob: 'crm.*' }, { tool_name_glob: 'crm.delete*', verdict: 'deny' }],
      '"b" can never match: "a" (allow) comes first',
    ],
    [[{ tool_name_glob: 'x' }, { priority: 1 }], '"a" can never match: "b"'],
    [[where({ op: 'gt', value: 100 }), where({ op: 'gte', value: 500 })], '"b" can never match: "a"'],
    [
      [where({ op: 'in', value: [1, 2] }), { ...where({ op: 'eq', value: 2 }), verdict: 'deny' }],
      'except on a doubtful value',
    ],
    [[where({ op: 'gt', value: 5 }, { op: 'lte', value: 5 })], 'cannot both hold'],
    [[where({ op: 'eq', value: 'x' }, { op: 'eq', value: 'y' })], 'cannot both hold'],
    [[{ stage: 'inbound', verdict: 'deny', ...where({ op: 'exists' }) }], 'no arguments or targets yet'],
    [[{ tool_name_glob: '“crm.*”' }], 'curly quote or an invisible character (U+201C)'],
  ])('names dead rule %#', (rules, warning) => {
    expect(warningsFor(...rules)).toEqual([expect.stringContaining(warning)]);
  });

  test.each([
    [{ tool_name_glob: 'crm.delete' }, { tool_name_glob: 'crm.*' }],
    [{ stage: 'mcp' }, {}],
    [where({ op: 'gt', value: 500 }), where({ op: 'gte', value: 500 })],
    [{ skill_name_glob: '**' }, { skill_name_glob: '*' }],
  ])('spares live rule %#', (...rules) => {
    expect(warningsFor(...rules)).toEqual([]);
  });
});
