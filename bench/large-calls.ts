import { type Call, type JsonObject, Refusal, toCall } from '@toolwarden/contracts';
import { compileDraft, type CompiledPolicy, decide, policySchema, toPolicy } from '@toolwarden/policy';
import { presetNamed } from '@toolwarden/presets';
import { median } from './workload';

export const SIZES_IN_KIB = [16, 64, 256, 1024, 4096];
const ROUNDS = 3;

type Shape = [policy: () => CompiledPolicy, call: (bytes: number) => Call];

const filled = (unit: string, bytes: number) => unit.repeat(bytes / unit.length);
const callOf = (tool_name: string, given: JsonObject) =>
  toCall({ tool_name, arguments: given, cwd: '/srv/shop', run_id: 'run' });

const preset = (name: string) => () => compileDraft(presetNamed(name).policy);
const ofRules = (count: number, ruleAt: (index: number) => object) => () => {
  const rules = Array.from({ length: count }, (_, index) => ({
    label: `${index}`,
    verdict: 'deny',
    ...ruleAt(index),
  }));
  return compileDraft(toPolicy(policySchema.parse({ name: 'large', rules })));
};
const clause = (path: string, op: string, value: unknown) => ({
  args_match: { clauses: [{ path, op, value, match: 'any' }] },
});

const shell = (start: string, unit: string, end = '', policy = preset('coding-agent')): Shape => [
  policy,
  (bytes) => callOf('bash', { command: start + filled(unit, bytes) + end }),
];
const sql = (start: string, unit: string, end = ''): Shape => [
  preset('data-agent'),
  (bytes) => callOf('sql', { query: start + filled(unit, bytes) + end }),
];
const file = (unit: string, policy: Shape[0]): Shape => [
  policy,
  (bytes) => callOf('Write', { file_path: 'notes.md', content: filled(unit, bytes) }),
];
const PROSE = 'Some text (and more); with words in it.\n';
const redacting = ofRules(1, () => ({ verdict: 'sanitize', sanitize: { presets: ['secrets', 'pii'] } }));

const SHAPES: Record<string, Shape> = {
  'one heredoc': shell("cat > notes.md <<'EOF'\n", PROSE, 'EOF'),
  'one file': file(PROSE, preset('coding-agent')),
  'one redacted file': file(PROSE, redacting),
  'one SQL string': sql("INSERT INTO notes VALUES ('", PROSE, "')"),
  'heredoc of variables': shell('cat > notes.md <<EOF\n', 'Some text, with $HOME in it.\n', 'EOF'),
  'many commands': shell('', 'cd src && grep -n "$word" *.ts > ../found.txt; cd ..\n'),
  'short commands': shell('', 'a;'),
  'many arguments': shell('rm -f ', 'build/out.o '),
  'many hosts': shell('', 'curl 10.0.0.1 a.example;', '', preset('private-addresses')),
  'one pipeline': shell('cat log', ' | sort -u'),
  substitutions: shell('echo ', '"$(basename $f)" '),
  'endless nesting': shell('', 'echo "$('),
  'endless braces': shell('echo ', '{a,b}'),
  'many statements': sql('', "UPDATE t SET a = 'b\\c' WHERE id = 1;"),
  'many rows': sql('INSERT INTO t VALUES (0)', ",(1, 'a')"),
  'text of addresses': file('a@b.example ', redacting),
  '10,000 command rules': shell(
    '',
    'ls -l;',
    '',
    ofRules(10_000, (index) => ({ command_glob: `x${index} *` })),
  ),
  '10,000 regex rules': file(
    PROSE,
    ofRules(10_000, (index) => clause('$.content', 'regex', `(?i)\\bw\\w+ ${index}`)),
  ),
  '10,000 list rules': [
    ofRules(10_000, (index) => clause('$..id', 'eq', index + 1)),
    (bytes) => callOf('update', { rows: Array.from({ length: bytes / 9 }, () => ({ id: 0 })) }),
  ],
};

/** For each shape of input, the milliseconds of CPU that `decide` takes at each size. */
export function measureGrowth(): [shape: string, milliseconds: number[]][] {
  return Object.entries(SHAPES).map(([shape, [policyOf, build]]) => {
    const policy = policyOf();
    const results = SIZES_IN_KIB.map((size) => {
      const call = build(size * 1024);
      const rounds = Array.from({ length: ROUNDS }, () => timed(policy, call));
      const milliseconds = median(rounds.map((round) => round.milliseconds));
      return { size, milliseconds, isCutShort: rounds.some((round) => round.isCutShort) };
    });
    const cut = results.find(({ isCutShort }) => isCutShort);
    return [cut ? `${shape}, cut at ${cut.size}` : shape, results.map(({ milliseconds }) => milliseconds)];
  });
}

function timed(policy: CompiledPolicy, call: Call) {
  const before = process.cpuUsage();
  const isCutShort = givesUp(policy, call);
  const { user, system } = process.cpuUsage(before);
  return { milliseconds: (user + system) / 1000, isCutShort };
}

function givesUp(policy: CompiledPolicy, call: Call): boolean {
  try {
    return decide(policy, call, 'runner').reading.actions.some(({ isUnread }) => isUnread);
  } catch (error) {
    if (error instanceof Refusal && error.code === 'too_large') return true;
    throw error;
  }
}
