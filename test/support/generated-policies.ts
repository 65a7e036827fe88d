import fc from 'fast-check';

// Small alphabets, so that generated rules and calls often meet.
const name = fc.string({ unit: fc.constantFrom('a', 'b', '.'), minLength: 1, maxLength: 3 });
const glob = fc.oneof(
  fc.constant('*'),
  name,
  fc.string({ unit: fc.constantFrom('a', 'b', '.', '*', '*'), minLength: 1, maxLength: 4 }),
);
const number = fc.integer({ min: 0, max: 4 });
const scalar = fc.oneof(number, name, fc.boolean());
const stage = fc.constantFrom('inbound', 'response', 'mcp', 'egress');
const rarely = <Value>(arbitrary: fc.Arbitrary<Value>) =>
  fc.oneof({ arbitrary, weight: 1 }, { arbitrary: fc.constant(undefined), weight: 4 });
const withoutUndefined = (value: object) => JSON.parse(JSON.stringify(value));

const selector = fc.oneof(
  { weight: 3, arbitrary: fc.record({ path: fc.constantFrom('$.x', '$.x', '$.y', '$.x.y', '$.x[0]') }) },
  {
    weight: 1,
    arbitrary: fc.record({
      path: fc.constantFrom('$.x[*]', '$.x[*].y'),
      match: fc.constantFrom('any', 'every'),
    }),
  },
);
const not = rarely(fc.boolean());
const comparison = fc.oneof(
  fc.record({ op: fc.constantFrom('gt', 'gte', 'lt', 'lte'), value: number, not }),
  fc.record({ op: fc.constantFrom('eq', 'contains'), value: scalar, not }),
  fc.record({ op: fc.constant('in'), value: fc.array(scalar, { minLength: 1, maxLength: 3 }), not }),
  fc.record({ op: fc.constant('glob'), value: glob, not }),
  fc.record({ op: fc.constant('regex'), value: fc.constantFrom('^a', 'b$', 'a|\\.'), not }),
  fc.record({ op: fc.constant('exists'), value: fc.boolean() }),
);
const clause = fc.tuple(selector, comparison).map((parts) => Object.assign({}, ...parts));
const verdict = fc.constantFrom('allow', 'audit', 'deny');

const rule = fc.record({
  priority: rarely(fc.constantFrom(10, 100, 200)),
  stage: rarely(stage),
  tool_name_glob: fc.option(glob, { nil: undefined }),
  skill_name_glob: rarely(glob),
  subject_glob: rarely(glob),
  target_glob: rarely(glob),
  args_match: fc.option(fc.record({ clauses: fc.array(clause, { minLength: 1, maxLength: 2 }) }), {
    nil: undefined,
  }),
  verdict: fc.oneof(verdict, verdict, fc.constant('pending_approval')),
});

export const generatedPolicy = fc
  .record({
    default_verdict: verdict,
    shadow_mode: rarely(fc.boolean()),
    rules: fc.array(rule, { maxLength: 12, size: 'max' }),
  })
  .map((policy) =>
    withoutUndefined({
      name: 'generated',
      ...policy,
      rules: policy.rules.map((each, index) => ({ label: `r${index}`, ...each })),
    }),
  );

const leaf = fc.oneof(scalar, scalar, scalar, fc.constant(null));
const member = fc.oneof(leaf, fc.record({ y: leaf }, { requiredKeys: [] }));
const argument = fc.oneof(leaf, member, fc.array(member, { maxLength: 3 }));

export const generatedCall = fc
  .record({
    tool_name: name,
    stage,
    destination: fc.constant('example.org'),
    skill_name: fc.option(name, { nil: undefined }),
    target: fc.option(name, { nil: undefined }),
    subject: fc.option(name, { nil: undefined }),
    arguments: fc.record({ x: argument, y: argument }, { requiredKeys: [] }),
  })
  .map(withoutUndefined);
