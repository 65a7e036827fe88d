import type { StackInfo } from '@toolwarden/harness';
import { shared, sql } from './stack';
import { type Runner, Workspace } from './workspace';

export const PUBLISH = {
  tool_name: 'publish',
  target: 'site:demo',
  artifact: `sha256:${'a'.repeat(64)}`,
  arguments: { amount: 20, order: 'A' },
};

export const holdRule = (approval: object = {}) => ({
  label: 'publishing needs a person',
  tool_name_glob: 'publish',
  target_glob: 'site:demo',
  verdict: 'pending_approval',
  approval,
});

const OPEN_RULES = [
  { label: 'read', tool_name_glob: 'read', target_glob: 'repo:demo', verdict: 'allow' },
  { label: 'edit', tool_name_glob: 'edit', target_glob: 'draft:demo', verdict: 'allow' },
];

/** A workspace whose default-deny policy holds `PUBLISH`, and a runner in it. */
export class Publishing {
  private constructor(
    readonly workspace: Workspace,
    readonly runner: Runner,
    readonly policy: any,
  ) {}

  static async create(terms: object = {}, stack: StackInfo = shared) {
    const workspace = await Workspace.create(stack);
    const policy = await workspace.policy({
      default_verdict: 'deny',
      rules: [...OPEN_RULES, holdRule(terms)],
    });
    return new Publishing(workspace, await workspace.runner(), policy);
  }

  setRules(rules: object[], settings = {}) {
    return this.workspace.ok('PUT', `/firewall/policies/${this.policy.id}`, {
      ...this.policy,
      rules,
      ...settings,
    });
  }

  /** Gives the approval's id. */
  async hold(call: object = {}, runner = this.runner): Promise<string> {
    const decision = await runner.evaluate({ ...PUBLISH, ...call });
    expect(decision).toMatchObject({ reason_code: 'approval_required', approval: { state: 'pending' } });
    return decision.approval.id;
  }

  review(decision: string, id: string, reason?: string, member = this.workspace) {
    return member.api('POST', `/firewall/approvals/${id}/${decision}`, { reason });
  }

  /** Gives the call, with its grant. */
  async granted(call: object = {}, runner = this.runner) {
    const approval_id = await this.hold(call, runner);
    expect((await this.review('approve', approval_id)).body.state).toBe('approved');
    return { ...PUBLISH, ...call, approval_id };
  }

  read(id: string) {
    return this.workspace.ok('GET', `/firewall/approvals/${id}`);
  }

  async list(query = '') {
    return (await this.workspace.ok('GET', `/firewall/approvals?${query}`)).items as any[];
  }

  async codeOf(call: object, runner = this.runner) {
    const reply = await runner.evaluate(call);
    return reply.reason_code ?? reply.error.code;
  }

  /** Stands in for waiting that long. */
  expireNow(id: string) {
    return sql(
      this.workspace.stack.stores.DATABASE_URL,
      "UPDATE approvals SET expires_at = now() - interval '1 ms' WHERE id = $1",
      [id],
    );
  }
}
