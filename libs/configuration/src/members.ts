import type { Member } from '@toolwarden/contracts';
import type { Database } from '@toolwarden/database';

const READ_MEMBER = `
  SELECT id, name, role FROM members WHERE workspace_id = $1 AND (id::text = $2 OR name = $2)
  ORDER BY id::text = $2 DESC LIMIT 1`;

export async function findMember(
  database: Database,
  workspaceId: string,
  nameOrId: string,
): Promise<Omit<Member, 'created_at'> | undefined> {
  const [member] = await database.prepared<Member>('read member', READ_MEMBER, [workspaceId, nameOrId]);
  return member;
}
