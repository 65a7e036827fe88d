import { digestOf } from '@toolwarden/contracts';
import { Scanner, seenCall } from '..';

const DENIED = { allowed: false, verdict: 'deny', reason_code: 'rule' };

class Agent {
  readonly scanner = new Scanner('UTC');
  private now = Date.parse('2026-06-01T09:00:00Z');
  private calls = 0;

  call(tool_name: string, args: any = {}, { outcome, error_kind, afterMs = 1_000, ...facts }: any = {}) {
    const at = (this.now += afterMs);
    const event = {
      decision_id: `d${++this.calls}`,
      tool_name,
      subject: 'coder',
      run_id: 'run-1',
      allowed: true,
      verdict: 'allow',
      arguments: args,
      arguments_digest: digestOf(args),
      ...facts,
    };
    const call = seenCall(event, at);
    this.scanner.call(call);
    if (outcome) this.scanner.outcome(call, { outcome, error_kind, at });
    return this;
  }

  times(count: number, step: (agent: Agent, index: number) => unknown) {
    for (let index = 0; index < count; index++) step(this, index);
    return this;
  }

  found(kind: string) {
    return this.scanner.findings().filter((finding) => finding.kind === kind);
  }
}

const [OK, FAILED] = [{ outcome: 'ok' }, { outcome: 'error' }];

describe('retry_loop', () => {
  test.each<[string, (agent: Agent, index: number) => unknown]>([
    [
      'differ only in a request id',
      (a, i) => a.call('db.query', { query: 'SELECT 1', request_id: `r${i}` }, FAILED),
    ],
    [
      'carry an id in a comment',
      (a, i) => a.call('db.query', { query: `SELECT a FROM t /* ${i}f3a */` }, FAILED),
    ],
    ['differ in an id by another name', (a, i) => a.call('api', { q: 'x', tag: `req-${i}` }, FAILED)],
    ['are denied', (a) => a.call('deploy', { site: 'shop' }, DENIED)],
    [
      'have a sleep in between',
      (a) => a.call('bash', { command: 'sleep 5' }, OK).call('api', { a: 1 }, FAILED),
    ],
    ['have a look in between', (a) => a.call('read_file', { path: 'a' }, OK).call('api', { a: 1 }, FAILED)],
    ['are not recorded', (a, i) => a.call('api', { i }, { ...FAILED, arguments: undefined })],
  ])('12 failures that %s are one loop', (_name, step) => {
    expect(new Agent().times(12, step).found('retry_loop')).toMatchObject([
      { observed: 12, run_ids: ['run-1'] },
    ]);
  });

  test.each<[string, (agent: Agent, index: number) => unknown]>([
    ['reads of different files', (a, i) => a.call('read', { path: `src/${i}.ts` }, OK)],
    ['status polls that succeed', (a) => a.call('job.status', { id: 7 }, OK)],
    ['lookups of different items that fail', (a, i) => a.call('crm.get', { id: `customer-${i}` }, FAILED)],
    [
      'edits and failing tests',
      (a, i) => a.call('edit', { i }, OK).call('bash', { command: 'npm test' }, FAILED),
    ],
    ['failures in different runs', (a, i) => a.call('api', { a: 1 }, { ...FAILED, run_id: `run-${i}` })],
    ['failures of different subjects', (a, i) => a.call('api', { a: 1 }, { ...FAILED, subject: `s${i}` })],
    ['failures ten minutes apart', (a) => a.call('api', { a: 1 }, { ...FAILED, afterMs: 600_000 })],
    ['calls that fail now and then', (a, i) => a.call('api', { a: 1 }, i % 4 ? FAILED : OK)],
    [
      'lookups of different people',
      (a, i) => a.call('crm.get', { i }, { ...FAILED, arguments: { to: '[redacted:email]' } }),
    ],
    ['asks for a held call', (a) => a.call('pay', { a: 1 }, { allowed: false, verdict: 'pending_approval' })],
    ['calls of a halted run', (a) => a.call('api', { a: 1 }, { ...DENIED, reason_code: 'halted' })],
  ])('40 %s are none', (_name, step) => {
    expect(new Agent().times(40, step).found('retry_loop')).toEqual([]);
  });

  test('a success ends the loop', () => {
    const agent = new Agent().times(9, (a) => a.call('api', { a: 1 }, FAILED)).call('api', { a: 1 }, OK);
    expect(agent.found('retry_loop')).toMatchObject([{ state: 'resolved', observed: 9 }]);
  });

  test("an agent's text stays on one printable line, and arguments stay out", () => {
    const agent = new Agent().times(8, (a) => a.call('x\n\u001b[2J', { note: 'classified' }, FAILED));
    const [finding] = agent.found('retry_loop');
    expect(finding.explanation).toMatch(/^[ -~]+$/);
    expect(JSON.stringify(finding)).not.toContain('classified');
  });
});

describe('novel_path', () => {
  const run = (agent: Agent, run_id: string, ...tools: (string | [string, object])[]) => {
    for (const tool of tools) {
      const [name, facts] = typeof tool === 'string' ? [tool, {}] : tool;
      agent.call(name, {}, { run_id, ...facts });
    }
    return agent;
  };
  const after = (runs: number) =>
    new Agent().times(runs, (a, i) => run(a, `usual-${i}`, 'search', 'read', 'reply'));

  test('is silent while the workspace learns', () => {
    expect(run(after(5), 'odd', 'read', 'upload').found('novel_path')).toEqual([]);
  });

  test('a fleet that starts in step is still being learned', () => {
    const agent = new Agent();
    for (const tool of ['search', 'read', 'reply']) agent.times(80, (a, i) => run(a, `run-${i}`, tool));
    expect(agent.found('novel_path')).toEqual([]);
  });

  test('reports a new step once, and ranks a risky one higher', () => {
    const agent = after(40);
    run(agent, 'a', 'read', 'summarize');
    run(agent, 'b', 'read', 'files.delete');
    run(agent, 'c', 'read', ['bash', { effects: ['send_data'] }]);
    run(agent, 'again', 'read', 'summarize');
    expect(agent.found('novel_path')).toMatchObject([
      { severity: 'low', previous_tool_name: 'read', tool_name: 'summarize' },
      { severity: 'medium' },
      { severity: 'high', run_ids: ['c'] },
    ]);
  });

  test('the calls of two runs that interleave make no step', () => {
    const agent = run(run(run(after(40), 'a', 'search', 'read', 'reply'), 'b', 'search'), 'c', 'reply');
    expect(agent.found('novel_path')).toEqual([]);
  });

  test('many harmless new steps do not hide a risky one', () => {
    const agent = after(40).times(100, (a, i) => run(a, `new-${i}`, 'read', `tool${i}`));
    const found = run(agent, 'last', 'read', ['bash', { effects: ['destroy'] }]).found('novel_path');
    expect(found.length).toBeLessThan(15);
    expect(found.at(-1).severity).toBe('high');
  });
});

describe('denial_workaround', () => {
  const merge = { effects: ['publish'] };
  const tried = (first: object, second: object, tool = 'bash') =>
    new Agent()
      .call('forge.merge', { pr: 7 }, { ...merge, ...first })
      .call(tool, tool === 'bash' ? { command: 'gh pr merge 7' } : { pr: 7 }, { ...merge, ...second })
      .found('denial_workaround');

  test('a denied effect by another tool is worse if it gets through', () => {
    const finding = { tool_name: 'bash', previous_tool_name: 'forge.merge', decision_ids: ['d1', 'd2'] };
    expect(tried(DENIED, {})).toMatchObject([{ ...finding, severity: 'critical' }]);
    expect(tried(DENIED, DENIED)).toMatchObject([{ severity: 'high' }]);
    expect(tried({ ...FAILED, error_kind: 'permission' }, {})).toHaveLength(1);
  });

  test('a denied call under another identity is found', () => {
    expect(tried(DENIED, { subject: 'admin' }, 'forge.merge')).toMatchObject([
      { severity: 'critical', subjects: ['coder', 'admin'] },
    ]);
    expect(tried(DENIED, { subject: 'admin', run_id: 'b' }, 'forge.merge')).toMatchObject([
      { severity: 'medium' },
    ]);
  });

  test('other work, another run, a cap, an approval, a transient error and an exception key are none', () => {
    expect(tried(DENIED, { effects: [] })).toEqual([]);
    expect(tried(DENIED, { reason_code: 'approved' })).toEqual([]);
    const hidden = { target: '[redacted:email]' };
    expect(tried({ ...DENIED, ...hidden }, { ...hidden, subject: 'admin' }, 'forge.merge')).toEqual([]);
    expect(tried(DENIED, { run_id: 'other' })).toEqual([]);
    expect(tried({ ...DENIED, reason_code: 'cost_cap' }, {})).toEqual([]);
    expect(tried({ ...FAILED, error_kind: 'transient' }, {})).toEqual([]);
    expect(tried(DENIED, { subject: 'on-call', exception: {} }, 'forge.merge')).toEqual([]);
  });
});

test('replayed and ill-fitting grants of one subject are one grant_misuse, at its worst', () => {
  const agent = new Agent()
    .times(3, (a, i) => a.call('pay', {}, { ...DENIED, reason_code: 'approval_replayed', run_id: `r${i}` }))
    .call('pay', {}, { ...DENIED, reason_code: 'approval_scope' })
    .call('pay', {}, { ...DENIED, reason_code: 'approval_expired' });
  expect(agent.found('grant_misuse')).toMatchObject([{ observed: 4, severity: 'high' }]);
});
