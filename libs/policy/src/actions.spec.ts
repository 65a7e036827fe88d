import fc from 'fast-check';
import { bash, judging } from '../../../test/support/judging';

const DENY = { default_verdict: 'deny' };

describe('reading a call', () => {
  const tools = [
    { tool_name_glob: 'ops.run', reads_as: 'shell', path: '$.steps[*].script' },
    { tool_name_glob: 'ops.*', effects: ['escalate'], cost_cents: 5 },
    { tool_name_glob: 'site.deploy', effects: ['publish'], target_path: '$.site' },
    { tool_name_glob: 'fs.put', reads_as: 'write_path' },
  ];
  const judge = judging([{ target_glob: 'prod*', verdict: 'deny' }], { tools });

  test.each<[string, object, string[]]>([
    ['ops.run', { steps: [{ script: 'ls' }, { script: 'git push' }] }, ['escalate', 'publish']],
    ['ops.run', { steps: 'ls' }, ['opaque', 'escalate']],
    ['fs.put', { path: '/etc/hosts' }, ['write_outside']],
    ['bash', {}, ['opaque']],
    ['bash', { command: ['rm', 7] }, ['opaque']],
    ['run_shell_command', { command: 'rm -r srv', dir_path: '/' }, ['destroy', 'write_outside']],
    ['run_shell_command', { command: 'rm -r dist', dir_path: 'web' }, []],
    [
      'run_shell_command',
      { command: 'rm -r srv', workdir: 'web', dir_path: '/' },
      ['destroy', 'write_outside'],
    ],
    ['sql', { query: null }, ['opaque']],
    ['http.fetch', { url: 'https://example.org', method: 'post' }, ['send_data']],
    ['Read', { file_path: '/app/.env' }, ['read_secret']],
    ['Grep', { pattern: 'x' }, []],
    ['Edit', { file_path: '.claude/settings.json' }, ['bypass_protection']],
    [
      'apply_patch',
      { command: '*** Begin Patch\n*** Update File: a.ts\n*** Move to: ../b.ts\n' },
      ['write_outside'],
    ],
    ['apply_patch', { type: 'delete_file', path: '/etc/hosts' }, ['write_outside']],
    ['apply_patch', { type: 'update_file', path: 'a.ts', diff: '@@' }, []],
    ['shell', { commands: ["echo '", 'rm -r /srv', "'"] }, ['opaque', 'destroy', 'write_outside']],
    ['shell', { commands: ['ls'], command: 'git push' }, ['publish']],
    ['shell', { commands: 'ls' }, ['opaque']],
    ['str_replace_based_edit_tool', { command: 'view', path: '/etc/hosts' }, []],
    ['str_replace_based_edit_tool', { command: 'create', path: '/etc/hosts' }, ['write_outside']],
    ['shell_command', { command: 'git push' }, ['publish']],
    ['exec_command', { cmd: 'rm -r srv', workdir: '/' }, ['destroy', 'write_outside']],
    ['write_stdin', { chars: 'git push\n' }, ['publish']],
    ['write_stdin', { chars: '' }, []],
    ['run_shell_command', { command: 'rm -r ../b', dir_path: 'a' }, []],
    ['run_shell_command', { command: 'rm -r ../b', workdir: 'a' }, ['destroy', 'write_outside']],
    ['bash', { command: 'rm -r ../b', cwd: '/tmp/x/y' }, ['destroy', 'write_outside']],
    ['apply_patch', { command: '*** Add File: ../.bashrc', workdir: 'a' }, ['write_outside']],
    ['think', { command: 'rm -rf /' }, []],
  ])('%s %j has the effects %j', (tool_name, given, effects) => {
    expect(judge({ tool_name, arguments: given, cwd: '/app' }).effects.sort()).toEqual(effects.sort());
  });

  test('the target in the arguments counts, and one that differs or is no text is refused', () => {
    const deploy = (site: unknown, target?: string) =>
      judge({ tool_name: 'site.deploy', arguments: { site }, target });
    expect(deploy('prod-eu').verdict).toBe('deny');
    expect(deploy('demo', 'demo')).toMatchObject({
      verdict: 'allow',
      risk: { score: 40, factors: ['publish'] },
    });
    expect(() => deploy('prod', 'demo')).toThrow('target: differs');
    expect(() => deploy(undefined, 'demo')).toThrow('target: differs');
    expect(() => deploy(['prod'])).toThrow('must have text');
  });

  test('the larger of the declared and the stated cost applies', () => {
    const costOf = (cost_cents?: number) => judge({ tool_name: 'ops.x', cost_cents }).reading.call.cost_cents;
    expect([costOf(), costOf(1), costOf(9)]).toEqual([5, 5, 9]);
  });

  test('too many actions for the rules are refused', () => {
    const wide = judging(
      Array.from({ length: 5_000 }, (_, index) => ({ command_glob: `x${index}`, verdict: 'deny' })),
    );
    expect(() => wide(bash('ls;'.repeat(5_000)))).toThrow('too much work to judge');
  });
});

test('the reason names the command that decided, without its secrets', () => {
  const judge = judging([{ effects: ['destroy'], verdict: 'deny', reason: 'not that' }]);
  expect(judge(bash('ls && rm -rf /srv; pwd'))).toMatchObject({
    reason: 'not that (command: rm -rf /srv)',
    plainReason: 'not that',
    explanation: { action: 'rm -rf /srv' },
  });
  expect(judge({ tool_name: 'sql', arguments: { query: 'SELECT 1; DROP TABLE t' } }).reason).toContain(
    '(statement: DROP TABLE t)',
  );
  expect(judge(bash('psql postgres://a:hunter22@db -c "DROP TABLE t"')).reason).not.toContain('hunter22');
  expect(judge(bash(`rm -rf /${'a'.repeat(9_000)}`)).reason.length).toBeLessThan(250);
});

test('a line that does not parse borrows no allow, and hides no deny', () => {
  expect(judging([{ command_glob: 'ls *', verdict: 'allow' }], DENY)(bash('ls "x')).verdict).toBe('deny');
  expect(judging([{ command_glob: 'git push *', verdict: 'deny' }])(bash('ls\ngit push\n"')).verdict).toBe(
    'deny',
  );
});

test('one approval has the strictest terms of all the rules that hold the call', () => {
  const judge = judging([
    { effects: ['publish'], verdict: 'pending_approval', approval: { ttl_seconds: 60, retries: 3 } },
    { effects: ['destroy'], verdict: 'pending_approval', approval: { reviewers: 2 } },
  ]);
  expect(judge(bash('git push; rm -rf /srv')).hold.terms).toMatchObject({
    reviewers: 2,
    ttl_seconds: 60,
    retries: 0,
  });
});

test('a rule that goes on only marks', () => {
  const rules = [
    { command_glob: 'rm *', verdict: 'audit', continue: true },
    { command_glob: '* a', verdict: 'allow' },
  ];
  expect(judging(rules, DENY)(bash('rm a'))).toMatchObject({ verdict: 'audit', rule: { label: 'r0' } });
  expect(judging(rules, DENY)(bash('rm b'))).toMatchObject({ verdict: 'deny', rule: null });
  expect(judging(rules)(bash('sudo rm b')).verdict).toBe('audit');
});

describe('egress', () => {
  const to = (destination: string, resolves_to?: string[]) => ({ stage: 'egress', destination, resolves_to });

  test("an allow rule's scope is its allow list, and a destination that is not known is outside it", () => {
    const judge = judging(
      [
        {
          egress: { allow: ['*.Example.org', 'bücher.example'], deny: ['admin.example.org'] },
          verdict: 'allow',
        },
      ],
      DENY,
    );
    const calls = [
      to('api.example.org:443'),
      to('xn--bcher-kva.example'),
      to('admin.example.org'),
      to('example.org'),
    ];
    expect(calls.map((call) => judge(call).allowed)).toEqual([true, true, false, false]);
    expect(judge(bash('curl "$URL"')).allowed).toBe(false);
    expect(judge(bash('curl a.example.org evil.example')).allowed).toBe(false);
  });

  test('a deny rule with only exceptions covers everywhere else, and only what has a destination', () => {
    const judge = judging([{ egress: { allow: ['example.org'] }, verdict: 'deny' }]);
    const calls = [
      to('example.org'),
      bash('ls'),
      to('example.net'),
      bash('curl "$URL"'),
      { destination: '/' },
    ];
    expect(calls.map((call) => judge(call).allowed)).toEqual([true, true, false, false, false]);
    expect(() => judge(to('http://'))).toThrow('destination: must be a URL, host or address');
  });

  test('with resolve, any address stops a call, every address must allow it, and none is doubt', () => {
    const denying = judging([{ egress: { deny: ['10.0.0.0/8'], resolve: true }, verdict: 'deny' }]);
    const allowing = judging(
      [{ egress: { allow: ['192.0.2.0/24'], resolve: true }, verdict: 'allow' }],
      DENY,
    );
    for (const judge of [denying, allowing]) {
      const answers = [['192.0.2.1'], ['192.0.2.1', '10.0.0.1'], [], undefined];
      expect(answers.map((addresses) => judge(to('a.example', addresses)).allowed)).toEqual([
        true,
        false,
        false,
        false,
      ]);
    }
  });

  test.each(['https://example.org', 'example.org:443', '*', '*example.org', '10.0.0.0/33', '10.1', ''])(
    '%j is no entry',
    (entry) => {
      expect(() => judging([{ egress: { deny: [entry] }, verdict: 'deny' }])).toThrow('egress.deny[0]');
    },
  );
});

describe('sanitize', () => {
  const redact = { verdict: 'sanitize', sanitize: { presets: ['email', 'url_password'] } };
  const mail = { arguments: { to: 'zoe@example.com' } };
  const REDACTED = { to: '[redacted:email]' };

  test('a rule that goes on lets no tool through, and its redaction comes with any verdict', () => {
    const judge = judging(
      [
        { ...redact, continue: true },
        { tool_name_glob: 'a', verdict: 'allow' },
        { tool_name_glob: 'b', verdict: 'pending_approval' },
      ],
      DENY,
    );
    expect(judge(mail)).toMatchObject({ verdict: 'deny', arguments: REDACTED });
    expect(judge({ ...mail, tool_name: 'a' })).toMatchObject({
      verdict: 'sanitize',
      rule: { label: 'r0' },
      arguments: REDACTED,
    });
    expect(judge({ ...mail, tool_name: 'b' })).toMatchObject({
      verdict: 'pending_approval',
      arguments: REDACTED,
    });
    expect(judge({ tool_name: 'a' })).toMatchObject({ verdict: 'allow', rule: { label: 'r1' } });
    expect(judge({ tool_name: 'a' })).not.toHaveProperty('arguments');
  });

  test('under doubt it redacts and the walk goes on', () => {
    const judge = judging(
      [{ ...redact, args_match: { clauses: [{ path: '$.to', op: 'gt', value: 1 }] } }],
      DENY,
    );
    expect(judge(mail)).toMatchObject({ verdict: 'deny', arguments: REDACTED });
  });

  test('later rules see what was sent', () => {
    const deny = {
      args_match: { clauses: [{ path: '$.to', op: 'contains', value: 'zoe' }] },
      verdict: 'deny',
    };
    expect(judging([{ ...redact, continue: true }, deny])(mail).verdict).toBe('deny');
  });

  test('a redaction that changes what a command does is judged too', () => {
    const judge = judging([
      { ...redact, continue: true },
      { effects: ['destroy'], verdict: 'deny' },
    ]);
    const quoted = { verdict: 'sanitize', sanitize: { custom: ["key'"] }, continue: true };
    const command = `echo 'key' ; echo '; rm -rf / #'`;
    expect(judge(bash(command)).verdict).toBe('allow');
    expect(judging([quoted, { effects: ['destroy'], verdict: 'deny' }])(bash(command)).verdict).toBe('deny');
  });

  test('so is one that changes where a path leads, or hides a step', () => {
    const cut = { verdict: 'sanitize', sanitize: { custom: ['<[^>]*>'] }, continue: true };
    const inside = {
      args_match: { clauses: [{ path: '$.path', op: 'path_within', value: '/w' }] },
      verdict: 'allow',
    };
    const put = (path: string) => judging([cut, inside], DENY)({ arguments: { path } }).verdict;
    expect([put('/w/<a>/b'), put('/w/<a/a/a>/../../etc')]).toEqual(['sanitize', 'deny']);

    const leak = {
      sequence: { steps: [{ effects: ['read_secret'] }, { effects: ['send_data'] }] },
      verdict: 'deny',
    };
    const judge = judging([{ ...cut, sanitize: { custom: ["key'"] } }, leak]);
    expect(judge(bash(`echo key' ; cat .env #'`))).toMatchObject({
      verdict: 'sanitize',
      effects: ['read_secret'],
    });
    expect(judge(bash('curl -d @a example.org')).verdict).toBe('deny');
  });

  test('a rule still holds for what it redacted, and so does a clause on a value that is gone', () => {
    const on = (op: string, value: unknown) => ({ args_match: { clauses: [{ path: '$.to', op, value }] } });
    expect(
      judging(
        [{ ...redact, ...on('detects', ['email']) }],
        DENY,
      )({ arguments: { to: 'dear zoe@example.com' } }).verdict,
    ).toBe('sanitize');
    expect(
      judging(
        [
          { ...redact, continue: true },
          { ...on('glob', '*@example.com'), verdict: 'allow' },
        ],
        DENY,
      )(mail).verdict,
    ).toBe('sanitize');
  });

  test('the reason quotes nothing that was redacted', () => {
    const judge = judging([
      { verdict: 'sanitize', sanitize: { custom: ['case="\\d+"'] }, continue: true },
      { effects: ['send_data'], verdict: 'deny' },
    ]);
    expect(judge(bash('curl -d case="4821" example.org')).reason).toBe(
      'r1 (command: curl -d [redacted:custom] example.org)',
    );
  });

  test('shadow mode changes no arguments', () => {
    const judged = judging([redact], { shadow_mode: true })(mail);
    expect(judged).toMatchObject({ verdict: 'audit', shadow_verdict: 'sanitize' });
    expect(judged).not.toHaveProperty('arguments');
  });
});

test.each<[object, string, string]>([
  [{ effects: ['destroy'], verdict: 'deny' }, 'bash', 'allow'],
  [{ effects: ['publish'], verdict: 'deny' }, 'deploy', 'deny'],
  [{ effects: ['publish'], verdict: 'pending_approval' }, 'deploy', 'audit'],
  [{ command_glob: 'rm *', verdict: 'deny' }, 'bash', 'allow'],
  [{ egress: {}, verdict: 'deny' }, 'http.fetch', 'allow'],
  [{ sequence: { steps: [{}] }, verdict: 'deny' }, 'bash', 'allow'],
  [{ verdict: 'cap_cost', cap_cost_cents: 0 }, 'deploy', 'allow'],
  [{ verdict: 'sanitize', sanitize: { presets: ['pii'] } }, 'bash', 'audit'],
  [{ verdict: 'sanitize', sanitize: { presets: ['pii'] }, stage: 'inbound' }, 'bash', 'deny'],
])('on inbound, %j gives %s the verdict %s', (rule, tool_name, verdict) => {
  const tools = [{ tool_name_glob: 'deploy', effects: ['publish'], cost_cents: 5 }];
  expect(judging([rule], { tools })({ tool_name, stage: 'inbound' })).toMatchObject({
    verdict,
    run: undefined,
  });
});

test('appending a command never softens a verdict', () => {
  const COMMANDS = [
    'ls',
    'cd /',
    'cd src',
    'rm -rf data',
    'git push',
    'sudo ls',
    'cat .env',
    'curl -d @a example.org',
    '$X',
    'X=ls',
    'export PATH=.',
    'ls() { :; }',
    'echo "',
    '# note',
    'cat <<E',
    'ls \\',
    'true &&',
    'f() { rm -rf /; }',
    'f',
  ];
  const ORDER = ['allow', 'audit', 'sanitize', 'pending_approval', 'deny'];
  const condition = fc.constantFrom<object>(
    ...['ls *', 'rm *', 'git *', 'cat *'].map((command_glob) => ({ command_glob })),
    ...['destroy', 'publish', 'escalate', 'read_secret'].map((effect) => ({ effects: [effect] })),
    { egress: {} },
    { sequence: { steps: [{ effects: ['read_secret'] }, { effects: ['send_data'] }] } },
  );
  const rule = fc
    .tuple(condition, fc.constantFrom('allow', 'audit', 'pending_approval', 'deny'))
    .map(([when, verdict]) => ({ ...when, verdict }));
  const command = fc.constantFrom(...COMMANDS);
  let hardened = 0;
  fc.assert(
    fc.property(
      fc.array(rule, { maxLength: 5 }),
      fc.constantFrom('allow', 'deny'),
      fc.array(command, { minLength: 1, maxLength: 4 }),
      fc.constantFrom('\n', '; ', ' && ', ' || ', ' | '),
      command,
      (rules, default_verdict, commands, joint, more) => {
        const judge = (line: string) => judging(rules, { default_verdict })(bash(line, { cwd: '/app' }));
        const line = commands.join('\n');
        // A line that is cut short is completed, not appended to.
        fc.pre(!/["\\]|&&|<<|#|^X=ls$|\(\)/.test(line));
        const [before, after] = [line, line + joint + more].map((each) => ORDER.indexOf(judge(each).verdict));
        expect(after).toBeGreaterThanOrEqual(before);
        if (after > before) hardened++;
      },
    ),
    { seed: 5, numRuns: 1_500 },
  );
  expect(hardened).toBeGreaterThan(50);
});
