import { LIMITS } from '@toolwarden/contracts';
import { prepareEffects } from '@toolwarden/effects';
import { bash, judging } from '../../../test/support/judging';

beforeAll(prepareEffects);

const DESTROY = { effects: ['destroy'], verdict: 'deny' };
const ALLOWING = { default_verdict: 'allow' };
const sql = (query: string) => ({ tool_name: 'sql', arguments: { query } });
const filled = (unit: string, bytes = LIMITS.callBytes - 1_024) => unit.repeat(bytes / unit.length);
const DENSE = filled('a;\n', 1_000_000);

function endOf(judge: () => { verdict: string }) {
  try {
    return judge().verdict;
  } catch (error: any) {
    return error.code;
  }
}

const PADDED: [string, object][] = [
  ['commands', bash(`${DENSE}rm -rf /`)],
  ['braces', bash(`echo ${'{a,b}'.repeat(30)}; rm -rf /`)],
  ['nesting', bash(`${'{ '.repeat(60)}rm -rf /;${' };'.repeat(60)}`)],
  ['a heredoc that is only a comment', bash(`# <<'E'\n${DENSE}rm -rf /\nE`)],
  ['a heredoc for a shell', bash(`sh <<'E'\n${DENSE}rm -rf /\nE`)],
  [
    'a list of commands',
    { tool_name: 'shell', arguments: { commands: [...Array(50_000).fill(''), 'rm -rf /'] } },
  ],
  ['statements', sql(`${'SELECT 1;'.repeat(5_000)}DROP TABLE t`)],
  ['statements in a command', bash(`psql -c '${'SELECT 1;'.repeat(5_000)}DROP TABLE t'`)],
];

test.each(PADDED)('padding with %s carries nothing past a rule', (_, call) => {
  expect(endOf(() => judging([DESTROY], ALLOWING)(call))).toBe('too_large');
});

describe('a command that is read only in part', () => {
  const call = bash(`echo ${'{a,b}'.repeat(30)}; rm -rf /`);

  test.each([
    [
      'is not held in place of a denial',
      [DESTROY, { effects: ['opaque'], verdict: 'pending_approval' }],
      {},
      'too_large',
    ],
    ['is no way around an earlier refusal', [], { after_denial: 'deny' }, 'too_large'],
    ['is denied by a rule on opaque', [{ effects: ['opaque'], verdict: 'deny' }], {}, 'deny'],
    ['runs where no rule looks into it', [{ tool_name_glob: 'sql', ...DESTROY }], {}, 'allow'],
    ['runs in shadow mode', [DESTROY], { shadow_mode: true }, 'allow'],
  ])('%s', (_, rules, head, end) => {
    expect(endOf(() => judging(rules, { ...ALLOWING, ...head })(call))).toBe(end);
  });
});

test.each([
  ['code in a heredoc', `cat > a.js <<'EOF'\n${filled('$("#a").on("b", () => c(d));\n')}EOF`],
  [
    'two heredocs',
    `cat <<-A >a\n${filled('\tx (y);\n', 2e6)}\tA\ncat >b <<B\n$HOME\n${filled('x (y);\n', 2e6)}B`,
  ],
  ['a quoted text', `echo '${filled('Some words, and some more.\n', 1e6)}' > a`],
  ['a script', filled('cd src && grep -n "$word" *.ts > ../found.txt; cd ..\n', 100_000)],
])('what follows %s is still read', (_, start) => {
  expect(judging([DESTROY], ALLOWING)(bash(`${start}\nrm -rf /`)).verdict).toBe('deny');
});

describe('the work of the rules', () => {
  const write = { tool_name: 'Write', arguments: { file_path: 'a', content: filled('Some words.\n') } };
  const searching = (op: string, value: unknown) => ({
    args_match: { clauses: [{ path: '$.content', op, value }] },
    verdict: 'deny',
  });
  const RULES = [
    searching('regex', 'secret\\d+'),
    searching('contains', 'secret'),
    searching('glob', '*secret*'),
    searching('detects', ['secrets']),
    { verdict: 'sanitize', sanitize: { presets: ['secrets', 'pii'] }, continue: true },
  ];

  test('is enough to search and redact the largest file', () => {
    expect(judging(RULES, ALLOWING)(write).verdict).toBe('allow');
  });

  test.each(RULES)('is not enough to do so a hundred times: %j', (rule) => {
    expect(endOf(() => judging(Array(100).fill(rule), ALLOWING)(write))).toBe('too_large');
  });
});
