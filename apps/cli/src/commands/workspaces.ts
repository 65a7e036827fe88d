import type { Halt, IssuedWorkspace, Workspace } from '@toolwarden/contracts';
import { ControlDoor } from '../doors/control-door';
import { findNamed, WORKSPACES } from '../doors/registry';
import { Failure } from '../terminal/failure';
import { columns, type Output } from '../terminal/output';

export async function listWorkspaces(output: Output): Promise<void> {
  const workspaces = await ControlDoor.open('operator').all<Workspace>(WORKSPACES);
  output.list(workspaces, ['NAME', 'CREATED', 'ID'], ({ name, created_at, id }) => [name, created_at, id]);
}

export async function createWorkspace(output: Output, name: string): Promise<void> {
  const control = ControlDoor.open('operator');
  await control.confirmChange(`Create the workspace "${name}"?`);
  const created = await control.send<IssuedWorkspace>('POST', WORKSPACES, { name });
  output.result(created, [
    'Keep the token now: it is not shown again. Set it as TOOLWARDEN_TOKEN to work in this workspace.',
    ...columns([
      ['Workspace', created.id],
      ['Admin token', created.admin_token],
    ]),
  ]);
}

export async function haltWorkspaces(
  output: Output,
  name: string | undefined,
  { all = false, reason }: { all?: boolean; reason?: string },
): Promise<void> {
  if (all === (name !== undefined)) throw new Failure('Name one workspace, or give --all.');
  const control = ControlDoor.open('operator');
  const workspaces =
    name === undefined
      ? await control.all<Workspace>(WORKSPACES)
      : [await findNamed<Workspace>(control, 'workspace', name)];
  await control.confirmChange(
    `Halt ${all ? 'every workspace' : `"${name}"`}, and revoke the open approvals?`,
  );
  for (const workspace of workspaces) {
    const halt = await control.send<Halt>('POST', `${WORKSPACES}/${workspace.id}/halts`, { reason });
    output.result(
      { workspace_id: workspace.id, ...halt },
      `Halted "${workspace.name}". A member lifts that with: toolwarden halt lift ${halt.id}`,
    );
  }
}
