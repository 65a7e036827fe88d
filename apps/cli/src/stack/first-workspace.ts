import {
  type IssuedKey,
  type IssuedMember,
  type IssuedWorkspace,
  type Key,
  Refusal,
  type Workspace,
} from '@toolwarden/contracts';
import { ControlDoor } from '../doors/control-door';
import type { DataDirectory } from './data-directory';
import type { Runner, StackFile } from './stack-file';

type Access = Pick<StackFile, 'workspace_id' | 'admin_token' | 'runner'>;

const NAME = 'default';

/** The local stack's own workspace, admin and runner. Whichever is missing or was revoked is made anew. */
export async function ensureWorkspace(data: DataDirectory, controlUrl: string): Promise<Access> {
  const admin = await ensureAdmin(data, controlUrl);
  data.save(admin);
  const runner = await ensureRunner(new ControlDoor(controlUrl, admin.admin_token), data.state.runner);
  data.save({ runner });
  return { ...admin, runner };
}

async function ensureAdmin({ state }: DataDirectory, controlUrl: string): Promise<Omit<Access, 'runner'>> {
  const { workspace_id, admin_token } = state;
  if (workspace_id && admin_token) {
    const keys = await new ControlDoor(controlUrl, admin_token)
      .get('/api/workspace/keys?limit=1')
      .catch(unlessGone);
    if (keys) return { workspace_id, admin_token };
  }

  const operator = new ControlDoor(controlUrl, state.secrets.operator_token);
  const existing = (await operator.all<Workspace>('/api/workspaces')).find(({ name }) => name === NAME);
  if (!existing) {
    const created = await operator.send<IssuedWorkspace>('POST', '/api/workspaces', { name: NAME });
    return { workspace_id: created.id, admin_token: created.admin_token };
  }
  const name = `admin ${new Date().toISOString()}`;
  const added = await operator.send<IssuedMember>('POST', `/api/workspaces/${existing.id}/admins`, { name });
  return { workspace_id: existing.id, admin_token: added.token };
}

async function ensureRunner(admin: ControlDoor, saved: Runner | undefined): Promise<Runner> {
  const stored = saved && (await admin.get<Key>(`/api/workspace/keys/${saved.id}`).catch(unlessGone));
  if (saved && stored?.revoked_at === null) return saved;
  const { id, key, nats_creds, inbox_prefix } = await admin.send<IssuedKey>('POST', '/api/workspace/keys', {
    name: 'runner',
  });
  if (!nats_creds) throw new Error('control issued a key without bus credentials');
  return { id, key, nats_creds, inbox_prefix };
}

function unlessGone(error: unknown): undefined {
  if (error instanceof Refusal && !error.retryable) return undefined;
  throw error;
}
