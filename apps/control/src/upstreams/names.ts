import { LIMITS, Refusal } from '@toolwarden/contracts';
import type { Change } from '../changes/changes';

const CLASHES = {
  servers: `
    SELECT 'the server ' || name AS holder FROM mcp_servers WHERE workspace_id = $1 AND name = $2
    UNION ALL
    SELECT 'the action ' || name FROM actions WHERE workspace_id = $1 AND split_part(name, '.', 1) = $2`,
  actions: `
    SELECT 'the action ' || name AS holder FROM actions WHERE workspace_id = $1 AND name = $2
    UNION ALL
    SELECT 'the server ' || name FROM mcp_servers WHERE workspace_id = $1 AND name = split_part($2, '.', 1)`,
};
const TABLES = { servers: 'mcp_servers', actions: 'actions' };

/** Servers and actions share one space of tool names, so that a rule never means two things. */
export async function refuseIfNoRoom(
  { manager, actor: { workspaceId } }: Change,
  kind: keyof typeof CLASHES,
  name: string,
): Promise<void> {
  const [clash] = await manager.query<{ holder: string }[]>(CLASHES[kind], [workspaceId, name]);
  if (clash) throw new Refusal('conflict', `name: it clashes with ${clash.holder}`);
  if ((await manager.countBy(TABLES[kind], { workspace_id: workspaceId })) >= LIMITS[kind])
    throw new Refusal('conflict', `a workspace may have at most ${LIMITS[kind]} ${kind}`);
}
