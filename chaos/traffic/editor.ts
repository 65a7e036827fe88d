import type { Decision } from '@toolwarden/contracts';
import { type ControlDoor, FIREWALL } from '../../apps/cli/src/doors/control-door';
import { type Edit, type Journal, now } from '../history';

export const TOOLS = { plain: 'read', wavering: 'export', held: 'deploy' } as const;

/** Each rule's label names the edition, so a decision shows which rules made it, whatever revision it claims. */
const policyOf = (edition: number) => ({
  name: 'chaos',
  is_default: true,
  default_verdict: 'deny',
  rules: [
    { tool_name_glob: TOOLS.plain, verdict: 'allow' },
    { tool_name_glob: TOOLS.wavering, verdict: edition % 2 === 0 ? 'allow' : 'deny' },
    { tool_name_glob: TOOLS.held, verdict: 'pending_approval' },
  ].map((rule) => ({ ...rule, label: `${rule.tool_name_glob} in edition ${edition}` })),
});

export const editionIn = ({ rule }: Decision): number | undefined =>
  rule ? Number(rule.label.split(' ').at(-1)) : undefined;

/** Makes the workspace's policy, and from then on replaces it. */
export class Editor {
  private policyId: string | undefined;

  constructor(
    private readonly admin: ControlDoor,
    private readonly journal: Journal,
  ) {}

  async edit(): Promise<void> {
    const edit: Edit = { edition: this.journal.edits.length, begunAt: now() };
    this.journal.edits.push(edit);
    const { id, revision } = await this.admin.send<{ id: string; revision: string }>(
      this.policyId ? 'PUT' : 'POST',
      `${FIREWALL}/policies${this.policyId ? `/${this.policyId}` : ''}`,
      policyOf(edit.edition),
    );
    edit.acknowledged = { at: now(), revision };
    this.policyId = id;
  }
}
