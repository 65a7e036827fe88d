import type { Member } from '@toolwarden/contracts';
import type { EntityManager } from 'typeorm';

const READ_MEMBER = `
  SELECT id, name, role FROM members WHERE workspace_id = $1 AND (id::text = $2 OR name = $2)
  ORDER BY id::text = $2 DESC LIMIT 1`;

const READ_REVIEWERS = `SELECT id FROM members WHERE id = ANY($1::uuid[]) AND role <> 'viewer'`;

export async function findMember(
  manager: EntityManager,
  workspaceId: string,
  nameOrId: string,
): Promise<Omit<Member, 'created_at'> | undefined> {
  return (await manager.query<Member[]>(READ_MEMBER, [workspaceId, nameOrId]))[0];
}

/** Those of these members who may still review. */
export async function stillReviewing(manager: EntityManager, memberIds: string[]): Promise<string[]> {
  if (memberIds.length === 0) return [];
  return (await manager.query<Member[]>(READ_REVIEWERS, [memberIds])).map(({ id }) => id);
}
