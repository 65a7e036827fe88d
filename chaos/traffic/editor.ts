import { type ControlDoor, FIREWALL } from '../../apps/cli/src/doors/control-door';
import { type Edit, type Journal, now } from '../history';
import { policyOf } from './editions';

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
