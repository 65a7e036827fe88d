import { type ControlDoor, FIREWALL } from './control-door';
import { Failure } from '../terminal/failure';

export const SERVERS = `${FIREWALL}/mcp_servers`;
export const SKILLS = `${FIREWALL}/skills`;
export const ACTIONS = `${FIREWALL}/actions`;
export const PROVIDERS = '/api/workspace/providers';
export const WORKSPACES = '/api/workspaces';

const KINDS = {
  server: { path: SERVERS, command: 'mcp' },
  skill: { path: SKILLS, command: 'skills' },
  action: { path: ACTIONS, command: 'actions' },
  provider: { path: PROVIDERS, command: 'providers' },
  workspace: { path: WORKSPACES, command: 'workspaces' },
};

/** The id goes first, since an agent can choose a skill's name. */
export async function findNamed<Item extends { id: string; name: string }>(
  control: ControlDoor,
  kind: keyof typeof KINDS,
  nameOrId: string,
): Promise<Item> {
  const { path, command } = KINDS[kind];
  const items = await control.all<Item>(path);
  const found = items.find(({ id }) => id === nameOrId) ?? items.find(({ name }) => name === nameOrId);
  if (found) return found;
  throw new Failure(`No ${kind} has the name or id "${nameOrId}". See "toolwarden ${command} list".`);
}
