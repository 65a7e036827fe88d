import type { IssuedWorkspace, Workspace } from '@toolwarden/contracts';
import { ControlDoor } from '../doors/control-door';
import { columns, type Output } from '../terminal/output';

const WORKSPACES = '/api/workspaces';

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
