import { DEFAULT_SETTINGS, type Settings } from '@toolwarden/contracts';
import type { EntityManager } from 'typeorm';

export async function readSettings(manager: EntityManager, workspaceId: string): Promise<Settings> {
  const [row] = await manager.query<{ settings: Partial<Settings> }[]>(
    'SELECT settings FROM workspaces WHERE id = $1',
    [workspaceId],
  );
  return { ...DEFAULT_SETTINGS, ...row?.settings };
}
